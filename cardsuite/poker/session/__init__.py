"""Games of many hands: their seats, formats, events and saves. No Qt."""
