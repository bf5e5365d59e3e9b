"""The rules of patience. No Qt."""
