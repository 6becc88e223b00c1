"""How much of an output is judged."""


def dear_terms(terms: int, size: int) -> int:
    """`terms` for an output of about `size` elements whose bounds each cost as much as a sum of a hundred terms.

    A large one is then sampled. A small one is judged whole either way, and keeps all its value sets.
    """
    return terms if size <= 2048 else max(terms, 128)
