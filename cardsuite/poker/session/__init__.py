"""Hand after hand at one table: seats, formats, saves and statistics. No Qt."""
