"""The piece in a person's hand, and how a pointer or the keys steer it."""
