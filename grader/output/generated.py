"""New puzzles, in forms that `grade` reads with no further options."""

from grader.generator.making import Made
from grader.generator.order import Order
from grader.output.records import Record
from grader.puzzle.puzzle import Puzzle

_KEYS = ("puzzle", "solution", "scale", "grade", "rating", "hardest", "effort")


def puzzle_text(made: Made, order: Order) -> str:
    """A line for a classic, and a YAML document for anything else."""
    if order.kind == "classic" and not order.rules:
        return f"{made.puzzle}\n"
    return _yaml(made.puzzle)


def puzzle_record(made: Made, order: Order) -> Record:
    record: Record = {key: getattr(made.report, key) for key in _KEYS}
    record["clues"] = made.clues
    if order.kind != "classic":
        record["yaml"] = _yaml(made.puzzle)
    elif order.rules:
        record["rules"] = ",".join(order.rules)
    return record


def _yaml(puzzle: Puzzle) -> str:
    from grader.writers.puzzle_files import puzzles_yaml

    return "".join(puzzles_yaml([puzzle]))
