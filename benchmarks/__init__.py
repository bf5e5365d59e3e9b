"""Measurements of speed and size. Each module runs with `python -m benchmarks.NAME`."""
