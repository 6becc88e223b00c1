"""The gate: holding a run against an expectation file, and updating that file."""
