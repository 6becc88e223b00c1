"""Further helpers for a spec's `draw` section, for data with a structure.

Each public function of these modules takes the signature's `Draws` first, and most give a `Blank` with a `make`.
They compute with integers, or with +, -, *, / and square roots of floats in a fixed order, so every machine agrees.
"""
