"""The narrator's recordings, a folder for each language."""
