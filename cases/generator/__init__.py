"""The generator, which draws cases from a spec alone."""
