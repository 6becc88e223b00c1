"""One function per op, named after it. `reference/engine/forms.py` says what such a function takes and returns."""
