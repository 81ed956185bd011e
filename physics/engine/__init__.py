"""The rigid-body world: running it, holding a piece over it and shaking it."""
