"""Whether forces can hold a stack as it lies, and how far from its limits it is."""
