"""Reads SVG drawings: from XML, through painted shapes and solid parts, to pieces."""
