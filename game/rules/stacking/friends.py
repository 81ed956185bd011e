"""The sky friends. They never change who wins."""

# Who waits at each height, from the lowest up, in the order in which they come.
LINES = (
    ("dachshund", "octopus", "elephant", "crab", "mouse"),
    ("giraffe", "hippo", "chick", "whale"),
    ("monkey", "penguin", "hedgehog"),
)
FRIENDS = tuple(name for line in LINES for name in line)
