"""The machinery that finds an op's definition and evaluates it over the op's outputs."""
