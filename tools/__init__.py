"""What makes the supplied files: the art, the trained strategies and the translations."""
