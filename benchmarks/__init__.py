"""Measurements, each run as `python -m benchmarks.NAME`. The figures are in docs/."""
