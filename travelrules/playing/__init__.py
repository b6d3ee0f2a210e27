"""A voyage's record, the commands that change it, and the state that is derived from it."""
