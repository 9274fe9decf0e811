"""New puzzles, in forms that `grade` reads with no further options."""

from attrs import evolve

from grader.generator.making import Made
from grader.generator.order import Order
from grader.output.records import Record
from grader.puzzle.puzzle import Puzzle
from grader.rules.named import with_variants

_KEYS = ("puzzle", "solution", "scale", "grade", "rating", "hardest", "effort")


def puzzle_text(made: Made) -> str:
    """A line for a classic, and a YAML document for anything else."""
    if _is_one_line(made.puzzle) and not made.puzzle.rules:
        return f"{made.puzzle}\n"
    return _yaml(made.puzzle)


def puzzle_record(made: Made, order: Order) -> Record:
    record: Record = {key: getattr(made.report, key) for key in _KEYS}
    record["clues"] = made.clues
    named = with_variants(evolve(made.puzzle, rules=()), order.rules)
    if not _is_one_line(made.puzzle) or named != made.puzzle:
        from grader.writers.puzzle_files import puzzle_data

        text = _yaml(made.puzzle).removeprefix("---\n")  # a spreadsheet takes - for a formula
        record |= {"yaml": text, "definition": puzzle_data(made.puzzle)}
    elif order.rules:
        record["rules"] = ",".join(order.rules)
    return record


def _is_one_line(puzzle: Puzzle) -> bool:
    return puzzle.layout.regions is None and len(puzzle.layout.origins) == 1


def _yaml(puzzle: Puzzle) -> str:
    from grader.writers.puzzle_files import puzzles_yaml

    return "".join(puzzles_yaml([puzzle]))
