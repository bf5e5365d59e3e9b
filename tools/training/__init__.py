"""Makes resources/strategies: `python -m tools.training`. See docs/expert.md."""
