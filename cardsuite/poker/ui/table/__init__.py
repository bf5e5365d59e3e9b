"""The widget that draws a scene: seats, cards and chips."""
