"""Makes the opponents' strategies and tables: `python -m tools.training`. See docs/expert.md."""
