"""`python -m benchmarks`: every speed figure beside its target, measured in one run."""
