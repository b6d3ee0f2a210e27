"""The inputs that calculators share, and how they become the values of the rules."""
