"""The guest's side: reaching a table, and coming back to it. No Qt."""
