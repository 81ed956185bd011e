"""What a stack does when it is let go in the rigid-body engine."""
