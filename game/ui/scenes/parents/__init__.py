"""What only a grown-up may do, and the goodnight that they set."""
