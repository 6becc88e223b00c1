"""The results of a run, and every report, each rendered from those results alone."""
