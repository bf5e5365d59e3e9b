"""The slot machines: their reels, lines and pay tables. No Qt."""
