"""What the benchmarks of the running site share. They need Linux, and stay on loopback."""
