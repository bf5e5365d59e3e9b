"""Cards, numbered deals, the plugin contract and storage. No Qt."""
