"""The built-in levels and the named outlines."""
