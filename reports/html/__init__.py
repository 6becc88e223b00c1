"""The HTML report and the manual."""
