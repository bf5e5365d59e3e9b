"""The Odds and Stats windows, which stay open beside the table."""
