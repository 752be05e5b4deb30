"""The labels of a person's pixels in a group photo."""

NOBODY, SHIRT, JACKET, TIE, OTHER, SKIN = range(PART_COUNT := 6)

# These occur only in datasets.
HAIR = 6
ACCESSORY = 7
NEIGHBOUR = 8
UNLABELLED = 9

GARMENTS = [SHIRT, JACKET, TIE, OTHER]
NAMES = {SHIRT: "shirt", JACKET: "jacket", TIE: "tie", OTHER: "other", SKIN: "skin"}
