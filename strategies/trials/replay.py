"""From a trial's few numbers to its whole reason, by following its branches again."""

from collections.abc import Sequence

from grader import Grid
from grader.kernel.arguments import Argument
from grader.toolkit import (
    Candidate,
    Constraint,
    House,
    Reason,
    Truth,
    bitset,
    lowest,
    net_of,
    union,
)

from ..basics.reasons import Cornered, HiddenSubset, LockedCandidates, NakedSubset
from ..chains.explainer import chains_in
from ..fish.reasons import Fish
from .clue_watches import Why
from .explainer import ExplainerTrial
from .reasons import Cases, Contradiction, Fact, Facts, Lemma, Narrowing, Nested, Pattern
from .sweeps import SweepTrial
from .trial import Trial
from .watches import Watch


def reason_for(grid: Grid, step: Argument, watches: list[Watch], explainer: bool) -> Reason:
    outline = _Outline(grid, watches, explainer)
    main = outline.trial(grid, step)
    return Nested(main, tuple(outline.lemmas.values())) if outline.lemmas else main


class _Outline:
    """One step's trials, and the lemmas that they share."""

    def __init__(self, grid: Grid, watches: list[Watch], explainer: bool) -> None:
        self._grid, self._watches, self._explainer = grid, watches, explainer
        self.lemmas: dict[object, Lemma] = {}

    def trial(self, position: Grid, step: Argument) -> Contradiction | Cases:
        net = net_of(position, step.level == Trial.NISHIO)
        trial: Trial
        if self._explainer:
            trial = ExplainerTrial(net, step.level, self._watches)
        else:
            trial = SweepTrial(net, step.level, self._watches, frugal=True)
        ends, trail = trial.replay(step), _Trail(self, position, trial)
        if step.kind == "contradiction":
            return trail.contradiction(*ends)
        branches = tuple(trail.facts([end])[0] for end in ends)
        return Cases(branches, step.source if step.source >= 0 else None)

    def lemma(self, position: Grid, argument: Argument, candidate: Candidate) -> int:
        """The number of the lemma by which an inner chain or trial removes a candidate."""
        truths = union(position.board.truths[truth] for truth in argument.truths)
        gone, removes = truths & self._grid.live & ~position.possible, bitset(argument.removes)
        reason: Reason | None = None
        if argument.kind in ("chain", "cycle"):
            reason, removes = next(
                p for p in chains_in(position, argument) if p[1] >> candidate & 1
            )
        if (key := (argument.identity, gone, removes)) not in self.lemmas:
            reason = reason or self.trial(position, argument)
            self.lemmas[key] = Lemma(len(self.lemmas) + 1, gone, removes, reason, position)
        return self.lemmas[key].number


class _Trail:
    """The branches of one trial. A fact is named by its place on the kernel's trail."""

    def __init__(self, outline: _Outline, grid: Grid, trial: Trial) -> None:
        self._outline, self._grid, self._branch = outline, grid, trial.branch
        self._patterns: dict[int, Pattern] = {}  # by the argument's id

    def contradiction(self, first: int, second: int) -> Contradiction:
        """The clash, as a clue that is unmet or a truth that is empty wherever it can be put so."""
        derivation = self._branch.derivation
        true, false = (first, second) if derivation(first)[0] & 1 else (second, first)
        _, premises, truth, _ = derivation(true)
        for place in sorted([false, *premises]):
            _, lost, _, argument = derivation(place)
            if (
                argument
                and argument.kind == "clue"
                and isinstance(why := _why(argument), Constraint)
            ):
                return Contradiction(*self.facts(lost), unmet=why)
        if truth is None:
            return Contradiction(*self.facts([true, false]))
        return Contradiction(*self.facts([*premises, false], in_order=True), truth)

    def facts(self, ends: Sequence[int], in_order: bool = False) -> tuple[Facts, tuple[int, ...]]:
        """These facts and all that they rest on, each after its premises; and where they are."""
        derivation = self._branch.derivation
        if in_order:
            ends = sorted(ends, key=lambda place: derivation(place)[0])
        facts: list[Fact] = []
        numbers: dict[int, int] = {}
        stack = list(ends)[::-1]
        while stack:
            fact, premises, truth, argument = derivation(place := stack[-1])
            premises.sort(key=lambda premise: derivation(premise)[0])
            if due := [premise for premise in premises if premise not in numbers]:
                stack += due[::-1]
            elif stack.pop() not in numbers:
                numbers[place], rests_on = len(facts), tuple(map(numbers.__getitem__, premises))
                plain = Fact(fact >> 1, bool(fact & 1), rests_on, truth)
                facts.append(self._argued(plain, place, argument, facts) if argument else plain)
        return tuple(facts), tuple(map(numbers.__getitem__, ends))

    def _argued(self, fact: Fact, place: int, argument: Argument, told: list[Fact]) -> Fact:
        known = self._branch.known_for(place)
        if argument.kind == "clue":  # its words must use no fact that the trial leaves out
            known = list({own.candidate << 1 | own.true for own in told}.intersection(known))
        true, false = (bitset(own >> 1 for own in known if own & 1 == side) for side in (1, 0))
        position = self._grid.after(true, false)
        if argument.size:
            return fact._replace(lemma=self._outline.lemma(position, argument, fact.candidate))
        if id(argument) not in self._patterns:
            reason = _pattern(position, argument)
            truths = (*argument.truths, *(reason.proof(position).truths or ()))
            self._patterns[id(argument)] = Pattern(reason, tuple(dict.fromkeys(truths)), position)
        return fact._replace(pattern=self._patterns[id(argument)])


def _why(argument: Argument) -> Why:
    _, why, grounds = argument.parts
    told: Why = why(bitset(argument.removes), grounds)
    return told


def _pattern(grid: Grid, argument: Argument) -> Reason:
    board, parts, removes = grid.board, argument.parts, bitset(argument.removes)
    if argument.kind == "clue":
        return Narrowing(why) if isinstance(why := _why(argument), Constraint) else why(grid)

    def houses(*truths: Truth) -> tuple[House, ...]:
        return tuple(filter(None, map(board.house_of, truths)))

    body = union(board.truths[truth] for truth in argument.truths) & grid.live
    digit, cells = board.digit_of(lowest(body)), board.cells_in(body)
    digits, (house, *others) = board.digits_at(body, lowest(cells)), houses(*parts)
    match argument.kind:
        case "locked":
            return LockedCandidates((house, others[0]), digit, body)
        case "cornered":
            return Cornered(house, digit, body, removes)
        case "hidden":
            return HiddenSubset(house, cells, digits)
        case "naked":
            return NakedSubset(house, cells, digits, removes & ~board.in_cells(house.cell_set))
    return Fish(digit, houses(*parts[:2]), houses(*sorted(parts[2:])), body, 0, removes)
