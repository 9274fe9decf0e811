"""Explaining a puzzle, checking it for guessing, and giving a hint."""

from typing import Unpack

from grader.hints.request import read_request
from grader.library.reading import one_entry
from grader.puzzle.puzzle import Entry
from grader.readers.inputs import Input
from grader.reports.asking import Why, read_question, why_entry
from grader.reports.explaining import Explanation, Verdict, check_entry, explain_entry
from grader.reports.hinting import Hint, hint_entry
from grader.solving.ladder import NameList, Options, read_settings


def explain(
    puzzle: Entry | Input,
    *,
    full: bool = False,
    from_here: bool = False,
    rules: NameList = (),
    **options: Unpack[Options],
) -> Explanation:
    """Grades a puzzle and gives the short path through it, or with `full` every logged step.

    With `from_here` it starts at the player's position, and grades what is left.
    """
    settings = read_settings(options)
    return explain_entry(one_entry(puzzle, rules), settings, full, from_here)


def why(
    candidate: str, puzzle: Entry | Input, *, rules: NameList = (), **options: Unpack[Options]
) -> Why:
    """The shortest argument that settles a candidate, such as "r4c7=5", from this position."""
    settings = read_settings(options)
    return why_entry(one_entry(puzzle, rules), settings, read_question(candidate))


def check(puzzle: Entry | Input, *, rules: NameList = (), **options: Unpack[Options]) -> Verdict:
    """Solves a puzzle with no trial strategy, to say whether it `needs_guessing`."""
    settings = read_settings(options)
    return check_entry(one_entry(puzzle, rules), settings)


def hint(
    puzzle: Entry | Input,
    *,
    level: int = 3,
    all: bool = False,
    only: NameList = (),
    rules: NameList = (),
    **options: Unpack[Options],
) -> Hint:
    """Names a player's mistakes, or else gives the easiest useful step from their position.

    Args:
        level: 1 says where to look, 2 adds the strategy, 3 is the whole step.
        all: every step in sight, easiest first.
        only: steps of these strategies, even where easier ones exist.
    """
    settings = read_settings(options)
    return hint_entry(one_entry(puzzle, rules), settings, read_request(level, all, only, settings))
