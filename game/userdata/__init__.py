"""What a family keeps on disk."""
