"""Timing ops, and telling a real slowdown from noise. docs/timing.md gives the method."""
