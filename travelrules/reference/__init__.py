"""The rules pages' contents, made from the data so that house rules can remake them."""
