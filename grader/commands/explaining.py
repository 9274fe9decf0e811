"""Explaining a puzzle, checking it for guessing, and giving a hint."""

from typing import Annotated, Any, Literal

from attrs import frozen

from grader.base.caches import lazy
from grader.base.errors import OptionError
from grader.base.words import unknown
from grader.batch.grading import Task
from grader.commands.games import Playing
from grader.commands.library import described, of_puzzle
from grader.commands.reading import OnePuzzle, one_entry
from grader.commands.requests import Option, Solving
from grader.puzzle.puzzle import Entry
from grader.reports.asking import Why, read_question, why_entry
from grader.reports.explaining import Explanation, Verdict, check_entry, explain_entry
from grader.reports.hinting import Asked, Hint, hint_entry
from grader.solving.ladder import NameList, Settings, ladder_for, split_names
from grader.solving.registry import load_strategies
from grader.solving.scalefile import scale_with
from grader.solving.spellings import strategies_named


@frozen(kw_only=True, slots=False)
class ExplainRequest(Playing):
    """Grade each puzzle, and show its solve step by step."""

    full: Annotated[bool, Option("Every logged step, not the short path.")] = False
    from_here: Annotated[bool, Option("Start at the player's position, and grade the rest.")] = (
        False
    )
    fewest: Annotated[
        bool, Option("The fewest steps beyond singles, intersections and subsets.")
    ] = False

    def check(self) -> None:
        if self.full and self.fewest:
            raise OptionError("--full and --fewest are two different paths; ask for one")
        super().check()

    @property
    def task(self) -> Task:
        # A checkpoint knows its run by these, so a later option is named only if it is set.
        options = ("full", self.full), ("from_here", self.from_here)
        later = (("fewest", True),) * self.fewest
        return Task(self.settings, explain_entry, Explanation, options + later)

    def answer(self, entry: Entry) -> Explanation:
        game = self.game(entry)
        return explain_entry(game, self.settings, self.full, self.from_here, self.fewest)


@frozen(kw_only=True, slots=False)
class CheckRequest(Solving):
    """Say whether each puzzle can be solved without guessing."""

    def answer(self, entry: Entry) -> Verdict:
        return check_entry(entry, self.settings)


@frozen(kw_only=True, slots=False)
class HintRequest(Playing):
    """Name a player's mistakes, or else give the easiest useful step from their position."""

    level: Annotated[
        Literal[1, 2, 3], Option("Where to look, which strategy, or the whole step.", "1|2|3")
    ] = 3
    all: Annotated[bool, Option("Every step in sight, easiest first.")] = False
    only: Annotated[
        NameList, Option("These strategies, even where easier steps exist.", "NAME,...", many=True)
    ] = ()

    def check(self) -> None:
        super().check()
        if self.asked.level not in (1, 2, 3):
            raise OptionError(f"the level of a hint is 1, 2 or 3, not {self.level!r}")

    @lazy
    def asked(self) -> Asked:
        return Asked(self.level, self.all, on_ladder(self.only, self.settings))

    def answer(self, entry: Entry) -> Hint:
        return hint_entry(self.game(entry), self.settings, self.asked)


@frozen(kw_only=True, slots=False)
class WhyRequest(Playing):
    """Give a short argument for or against a candidate, from a player's position."""

    candidate: Annotated[str, Option("Such as r4c7=5.", "CANDIDATE", is_argument=True)]

    def check(self) -> None:
        read_question(self.candidate)
        super().check()

    def answer(self, entry: Entry) -> Why:
        return why_entry(self.game(entry), self.settings, read_question(self.candidate))


def on_ladder(only: NameList, settings: Settings) -> tuple[str, ...]:
    """The strategies that these names stand for. Raises OptionError unless the solver has them."""
    names = strategies_named(split_names(only), load_strategies(settings.plugins))
    known = {technique.name for technique in ladder_for(settings)}
    for name in names:
        if name not in known:
            raise OptionError(_why_unknown(name, settings))
    return names


def _why_unknown(name: str, settings: Settings) -> str:
    strategies, scale = load_strategies(settings.plugins), ladder_for(settings).scale
    if name not in strategies:
        return unknown("strategy", name, strategies)
    if any(rung.strategy == name for rung in scale.rungs):
        return f"--only asks for {name}, which --up-to or --without leaves out"
    if other := scale_with(name, strategies):
        return f"the scale {scale.name} lacks {name}; use --scale {other}, which has it"
    return f"the scale {scale.name} lacks {name}; add it to a scale of your own"


def why(candidate: str, puzzle: OnePuzzle, **options: Any) -> Why:
    request = WhyRequest(candidate=candidate, **options)
    return request.answer(one_entry(puzzle, request.variants))


described(why, WhyRequest, "why")
explain = of_puzzle("explain", ExplainRequest)
check = of_puzzle("check", CheckRequest)
hint = of_puzzle("hint", HintRequest)
