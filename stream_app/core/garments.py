"""The labels of a person's pixels in a group photo."""

NOBODY, SHIRT, JACKET, TIE, OTHER, SKIN = range(PART_COUNT := 6)
HAIR = 6
IGNORED = 7
"""These two occur only in datasets."""

GARMENTS = [SHIRT, JACKET, TIE, OTHER]
NAMES = {SHIRT: "shirt", JACKET: "jacket", TIE: "tie", OTHER: "other", SKIN: "skin"}
