"""The sky friends. They never change who wins."""

# Who waits at each height, from the lowest up, in the order in which they come.
LINES = (
    ("dachshund", "octopus", "elephant", "crab", "mouse"),
    ("giraffe", "hippo", "chick", "whale"),
    ("monkey", "penguin", "hedgehog"),
)
FRIENDS = tuple(name for line in LINES for name in line)
MOST_INVITED = 3

# From the floor. A child reaches them in about 9, 5 and 1 games of 10.
HEIGHTS_MM = {
    "cloud-castle": (270, 320, 375),
    "twin-towers": (290, 355, 400),
    "slope": (275, 325, 380),
    "spire": (250, 315, 385),
    "ice-palace": (265, 310, 380),
    "moon-cradle": (275, 320, 385),
    "toadstool": (250, 310, 360),
}
ABOVE_A_DRAWN_ROOF_MM = 130, 200, 270
