"""The tester's tolerances. A piece's size is the square root of its area.

What counts as touching, and as rest, is the same in the game: see `model` and `engine.settle`.
"""

import math

# Giving way
TOPPLED_RAD = math.radians(45)  # a cube that turns further lands on another face
NEW_SUPPORT_WIDTHS = 0.25  # of its least width: a cloud rocks less than this into its seat

# Staying where it is. The engine alone moves a sound stack far less.
TIPPED_RAD = math.radians(3)
SLID_SIZES = 0.1

# Statics
ROOM_DEG = 0.05  # a stack that bears this tilt is not on a knife's edge; 1,000 cubes bear 0.057
FREE_DEG = 1e-3  # a smaller tilt limit is 0, but for the solver's rounding
ROUGH_DEG = 1.0  # the same where the engine left the pieces, each up to 0.1 mm off
PAST_THE_LIMIT_RAD = 5e-4  # enough to start a movement, and too little to start a second
NO_SQUEEZE_SHARE = 0.995  # of a limit: nearer than this, the difference is the method's own error
SLIPPED_SHARE = 0.95  # the same for a piece that slid into its seat, to the very limit of friction
MOST_LOAD_FACTOR = 1e6

# How it starts to move, in shares of the largest movement
STILL_SHARE = 0.01  # a piece that moves less is not named
STIRRING_SHARE = 1e-4  # less is the solver's rounding
TIE_SHARE = 0.99  # so that rounding cannot choose between two that are alike
BENT_SHARE = 0.25  # a part that hinges so much within itself is no lever
SLACK_WEIGHTS = 1e-4  # a smaller force, in weights of the lighter piece, is none

# Contacts
SEATING_SIZES = 0.03  # hairline gaps that add up to more are closed, even on slanted joints
EXACT_MM = 2e-4  # a smaller difference between gaps is rounding
FLUSH_RAD = math.radians(15)  # at 3 degrees, bump on bump was missed in 1 castle of 9
KNIFE_EDGE_RAD = math.radians(50)  # corners whose edges differ more can slip past each other

# Curves. A flat stands for a curve if it keeps within the first three of these.
CURVE_TURN_RAD = math.radians(20)  # at each of its ends
CURVE_SAG_SIZES = 1 / 600  # 0.05 mm on a toy; the game's clouds have true flats, which sag more
CURVE_FLAT_RATIO = 3.0  # to the longer of its neighbours; a longer flat is a true one
MOST_TRUE_SIDES = 100  # of a regular polygon; one with more stands for a circle
REGULAR_SHARE = 0.05  # by which its sides and corners may differ, once they are rounded
NESTED_SHARE = 0.2  # a bump in a hollow whose radius is this near its own touches all along
CURVE_PLAY_FLATS = 0.1  # how well the flats tell where the curve touches
CURVE_RADIUS_SHARE = 0.03  # and its radius; a circle of four Bezier curves is 2% off

# Simulation
TYPICAL_SIZE_MM = 27.0  # the engine's tolerances suit this, so every stack is scaled to it
PATIENCE_S = 1.0  # a sound stack that is still trembling by then needs finer steps
LOOSE_MM = 0.05  # in the engine, where pieces 0.04 mm apart still touch
TILT_STRIDE_DEG = 0.5  # the table waits for rest after each, so finer ones are slow
RUNAWAY_RAD = math.radians(30)  # in one stride; leaning is far less
TRUSTED_LAYERS = 60  # a higher stack may need finer steps
TRUSTED_MASS_RATIO = 1000  # and so may a more unequal one
