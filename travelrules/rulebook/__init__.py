"""The rule data under its dotted names, and house rules as changed copies of it."""
