"""The narrator's English recordings."""
