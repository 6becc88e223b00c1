from opconform.reference.rounding import rounded


def Twice(x, T):
    return rounded(2 * x, T)
