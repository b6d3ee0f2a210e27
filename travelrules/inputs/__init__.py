"""Ships, legs and plans as typed values, each read from text in one place."""
