"""One function per op, named after it. `opconform.reference.forms` says what such a function takes and returns."""
