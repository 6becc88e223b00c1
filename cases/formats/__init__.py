"""The files that hold cases: case files and exported vectors."""
