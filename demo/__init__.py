"""A real Home Assistant with a sample household, for the demo, the browser tests and the benchmarks."""
