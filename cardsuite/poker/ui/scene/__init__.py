"""What a seat knows of the table, and how that is put in words and sounds. No Qt."""
