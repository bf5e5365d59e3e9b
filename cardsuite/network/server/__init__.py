"""The host's HTTPS server: its addresses, certificate, limits and requests. No Qt."""
