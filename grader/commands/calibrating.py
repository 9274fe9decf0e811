"""Fitting a scale to a publisher's own labels."""

from itertools import islice
from typing import Annotated

from attrs import frozen

from grader.base.errors import OptionError
from grader.batch.calibration.calibrating import Calibration, calibration
from grader.commands.library import of_puzzles
from grader.commands.reading import Puzzles, many_entries
from grader.commands.requests import Jobs, Option, Timed, WithRules
from grader.solving.ladder import NameList, read_settings, split_names

MOST_PUZZLES = 50_000


@frozen(kw_only=True, slots=False)
class CalibrateRequest(Timed, WithRules):
    """Fit a scale to puzzles that you have labelled, and say how it does on unseen ones."""

    label: Annotated[str, Option("The column with your own levels.", "COLUMN")]
    order: Annotated[
        NameList,
        Option("Your levels; by default, by their effort.", "EASIEST,...,HARDEST", many=True),
    ] = ()
    name: Annotated[str, Option("Of the new scale.", doors=("library",))] = "house"
    scale: Annotated[str, Option("The built-in scale to extend.", "NAME")] = "standard"
    jobs: Jobs = 1

    def answer_all(self, puzzles: Puzzles) -> Calibration:
        settings = read_settings(self.scale, timeout=self.timeout)
        entries = list(islice(many_entries(puzzles, self.variants), MOST_PUZZLES + 1))
        if len(entries) > MOST_PUZZLES:
            raise OptionError(
                f"a scale is fitted to at most {MOST_PUZZLES:,} puzzles; give a sample"
            )
        order = split_names(self.order)
        return calibration(entries, self.label, order, self.name, settings, self.jobs)


calibrate = of_puzzles("calibrate", CalibrateRequest)
