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
    "cloud-castle": (260, 315, 370),
    "twin-towers": (260, 315, 370),
    "slope": (260, 315, 370),
    "spire": (260, 315, 370),
    "ice-palace": (260, 315, 370),
    "moon-cradle": (260, 315, 370),
    "toadstool": (260, 315, 370),
}
ABOVE_A_DRAWN_ROOF_MM = 130, 200, 270
