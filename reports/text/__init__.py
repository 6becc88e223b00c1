"""Reports for a terminal, and in Markdown."""
