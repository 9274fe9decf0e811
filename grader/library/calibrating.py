"""Fitting a scale to a publisher's own labels."""

from itertools import islice

from grader.base.errors import OptionError
from grader.batch.calibration.calibrating import Calibration, calibration
from grader.library.entries import Puzzles, many_entries
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList, read_settings, split_names

MOST_PUZZLES = 50_000


def calibrate(
    puzzles: Puzzles,
    *,
    label: str,
    order: NameList = (),
    name: str = "house",
    scale: str = "standard",
    rules: NameList = (),
    jobs: int | None = 1,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Calibration:
    """Fits a scale to labelled puzzles, and says how well it does on puzzles that it has not seen.

    Args:
        puzzles: puzzles with `columns`, or tables that `read` takes.
        label: the column that holds each puzzle's level.
        order: the levels, easiest first. By default they go by their puzzles' effort.
        name: of the new scale.
        scale: the built-in scale that it extends.
        rules: named variants to add.
        jobs: the number of processes; None is all cores.
        timeout: the seconds allowed for each puzzle.
    """
    settings = read_settings({"scale": scale, "timeout": timeout})
    entries = list(islice(many_entries(puzzles, rules), MOST_PUZZLES + 1))
    if len(entries) > MOST_PUZZLES:
        raise OptionError(f"a scale is fitted to at most {MOST_PUZZLES:,} puzzles; give a sample")
    return calibration(entries, label, split_names(order), name, settings, jobs)
