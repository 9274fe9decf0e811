"""Questions about a puzzle's solutions, however many it has."""

from typing import Annotated

from attrs import frozen

from grader.base.errors import OptionError
from grader.commands.library import of_puzzle
from grader.commands.requests import Option, Timed, WithRules
from grader.puzzle.puzzle import Entry
from grader.reports.counting import DEFAULT_LIMIT, Count, Question, count_entry
from grader.reports.inspecting import Inspection, inspect_entry


@frozen(kw_only=True, slots=False)
class CountRequest(Timed, WithRules):
    """Count each puzzle's solutions: exactly, if there are no more than the limit."""

    limit: Annotated[int, Option("Stop counting here.", "N")] = DEFAULT_LIMIT
    list: Annotated[bool, Option("Give the solutions counted.")] = False
    estimate: Annotated[bool, Option("Past the limit, estimate the number by sampling.")] = False
    seed: Annotated[int, Option("For the sampling.", "N")] = 0

    def check(self) -> None:
        super().check()
        if not (isinstance(self.limit, int) and 1 <= self.limit <= 10**15):
            raise OptionError(f"the limit must be a whole number from 1 to 10^15, not {self.limit}")

    def answer(self, entry: Entry) -> Count:
        return count_entry(
            entry, Question(self.limit, self.list, self.estimate, self.seed, self.timeout)
        )


@frozen(kw_only=True, slots=False)
class InspectRequest(Timed, WithRules):
    """For setters: true candidates, redundant clues, and clues that clash."""

    def answer(self, entry: Entry) -> Inspection:
        return inspect_entry(entry, self.timeout)


count_solutions = of_puzzle("count_solutions", CountRequest)
inspect = of_puzzle("inspect", InspectRequest)
