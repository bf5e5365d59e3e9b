"""Finding, mixing and playing sounds."""
