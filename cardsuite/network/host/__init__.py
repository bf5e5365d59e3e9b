"""The host's side: the table, who is at it, and what each of them is sent. No Qt."""
