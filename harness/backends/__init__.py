"""Backends: how they are named and configured, and the sessions that run cases on them."""
