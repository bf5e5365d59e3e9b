"""Background jobs and child processes. Only `qt` needs Qt."""
