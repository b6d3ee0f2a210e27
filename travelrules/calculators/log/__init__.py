"""A voyage day by day: the preview for the Storyteller, and the recap for the players."""
