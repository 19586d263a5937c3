"""The second course. Its advice is checked by `benchmarks/lesson_advice.py`."""
