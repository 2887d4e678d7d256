"""Local stand-ins for the shops, which the demo, the tests and the benchmarks share."""
