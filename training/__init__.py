"""Makes resources/strategies: `python -m training`. See docs/expert.md."""
