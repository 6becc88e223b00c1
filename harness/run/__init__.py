"""Running ops: feeding their cases to backends, counting the verdicts, and dividing the work."""
