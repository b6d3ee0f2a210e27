"""A played voyage in words: the day's sentence, the list of days and the recap."""
