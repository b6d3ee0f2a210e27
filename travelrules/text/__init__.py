"""Numbers and words, as people type them and as they like to read them."""
