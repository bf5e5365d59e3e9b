"""The card players. Parts are drawn about a point midway between the eyes."""
