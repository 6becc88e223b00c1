"""Judging: from what the reference accepts and what a backend did, to a verdict."""
