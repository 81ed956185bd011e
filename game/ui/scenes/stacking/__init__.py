"""Cloud Stacking on screen."""
