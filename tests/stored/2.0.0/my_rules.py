from math import prod

from grader import rule


@rule("zigzags")
def zigzag(a, b, c):
    """Digits go up and down in turn."""
    return a < b > c or a > b < c


@rule("products", over="cells")
def product(*digits, value):
    """The digits multiply to the cage's number."""
    return prod(digits) == value
