"""Counting solutions."""

from grader.library.reading import one_entry
from grader.puzzle.puzzle import Entry
from grader.readers.inputs import Input
from grader.reports.counting import DEFAULT_LIMIT, Count, Question, count_entry
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList
from grader.solving.registry import Plugins, find_plugins


def count_solutions(
    puzzle: Entry | Input,
    *,
    rules: NameList = (),
    plugins: Plugins = (),
    limit: int = DEFAULT_LIMIT,
    list: bool = False,
    estimate: bool = False,
    seed: int = 0,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Count:
    """Counts a puzzle's solutions: exactly, if there are no more than `limit`.

    Args:
        puzzle: a Puzzle, or an input that holds one.
        rules: named variants to add.
        plugins: those that declare any rules of your own.
        limit: where to stop counting.
        list: keep the solutions counted, as `grids`.
        estimate: past the limit, estimate the number by sampling, with a 95% interval.
        seed: for the sampling.
        timeout: seconds after which to answer with what has been found.
    """
    find_plugins(plugins)
    question = Question(limit=limit, list=list, estimate=estimate, seed=seed, timeout=timeout)
    return count_entry(one_entry(puzzle, rules), question)
