"""Error bounds that the definitions of ops use. docs/bounds.md derives them."""
