"""The rules of poker. No Qt."""
