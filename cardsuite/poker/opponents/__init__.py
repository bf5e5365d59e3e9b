"""Computer opponents. Each chooses from a seat's view alone. No Qt."""
