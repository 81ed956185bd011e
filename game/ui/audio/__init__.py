"""Effects, music and the narrator."""
