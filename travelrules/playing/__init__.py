"""A voyage's record, the commands that change it, and the state that it folds into."""
