"""Questions made from a seed, and the wrong beliefs that they aim at."""
