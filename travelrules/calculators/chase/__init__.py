"""Do they catch us? The odds of a chase, and its hours played one by one."""
