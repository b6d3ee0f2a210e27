"""A played voyage in words, with the phrases that the modules share in `words`.

For the Storyteller, `situation` has the day's opening line and `rival_words` the rival's.
For the players there are the `day_list`, the `journeys_end` and the `recap`. A recap is the
weightiest of the `beats` and `country` lines, from the days that `telling` finds to be untold.
"""
