"""The slot machines: their symbols, their cabinets and the room they stand in."""
