"""One idea is one step: neighbours on a path that make the same move in turn are joined."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile, zip_longest
from typing import NamedTuple

from grader.base.bits import CandidateSet, union
from grader.board.finding import Finding, Proof, Reason, Stage
from grader.board.grid import Grid
from grader.solving.scale import has_clues
from grader.steps.logged import LoggedStep

_MOST_IN_A_TURN = 500  # letters
_MOST_LETTERS, _MOST_IF_FOLDED = 1_500, 4_000  # in a joined step


class Turn(NamedTuple):
    reason: Reason
    position: Grid
    removes: CandidateSet
    places: CandidateSet

    def stage(self, proof: Proof, before: Proof | None) -> Stage:
        """It leaves out the opening that it shares with the turn before."""
        said = _sentences(before) if before else []
        pairs = zip_longest(_sentences(proof), said[:-1])
        new = [own for own, _ in dropwhile(lambda pair: pair[0] == pair[1], pairs) if own]
        names = self.position.board.names
        results = [f"place {names.candidates(self.places)}"] * bool(self.places)
        results += [f"remove {names.candidates(self.removes, 'from')}"] * bool(self.removes)
        return Stage(
            " ".join([*new, f"So {', and '.join(results)}."]),
            true=self.places,
            false=self.removes,
            cells=proof.cells | self.position.board.cells_in(proof.pattern | proof.accent),
            houses=proof.houses,
            places=self.places,
            removes=self.removes,
        )


def _sentences(proof: Proof) -> list[str]:
    rest = proof.text.removeprefix(proof.premise).strip()
    return list(filter(None, [proof.premise, rest, *proof.lines]))


class InTurn(NamedTuple):
    """Steps of one strategy. Each may rest on the results of those before it."""

    turns: tuple[Turn, ...]

    def proof(self, grid: Grid) -> Proof:
        proofs = [turn.reason.proof(turn.position) for turn in self.turns]
        truths = dict.fromkeys(truth for proof in proofs for truth in proof.truths or ())
        pattern = union(proof.pattern for proof in proofs)
        stages = tuple(map(Turn.stage, self.turns, proofs, [None, *proofs]))
        times = "twice" if len(proofs) == 2 else f"{len(proofs)} times"
        return Proof(
            f"The same idea works {times}, in this order:",
            None if any(proof.truths is None for proof in proofs) else tuple(truths),
            pattern,
            union(proof.accent for proof in proofs) & ~pattern,
            union(proof.cells for proof in proofs),
            tuple(dict.fromkeys(house for proof in proofs for house in proof.houses)),
            lines=tuple(stage.text for stage in stages),
            stages=stages,
            learnt=tuple(dict.fromkeys(fact for proof in proofs for fact in proof.learnt)),
            meanings=proofs[0].meanings,
        )


def by_idea(path: Iterable[LoggedStep]) -> Iterator[LoggedStep]:
    """The path with its repeats joined. A classic's are left apart, as each is a lesson."""
    run: list[LoggedStep] = []
    for step in _merged(path):
        if run and not _goes_on(run, step):
            yield _joined(run)
            run = []
        run.append(step)
    if run:
        yield _joined(run)


def _merged(path: Iterable[LoggedStep]) -> list[LoggedStep]:
    """A reason with an `along_with` method may prove the next step's result as well as its own."""
    steps: list[LoggedStep] = []
    for step in path:
        last = steps[-1] if steps and steps[-1].technique.name == step.technique.name else None
        is_ours = last and not (last.is_single or last.technique.strategy.origin)
        along_with = getattr(last.reason, "along_with", None) if last and is_ours else None
        if last and along_with and (reason := along_with(last.finding.grid, step.reason)):
            steps[-1] = _as_one([last, step], reason)
        else:
            steps.append(step)
    return steps


def _goes_on(run: list[LoggedStep], step: LoggedStep) -> bool:
    if step.technique.name != run[0].technique.name or not (_is_plain(step) and _is_plain(run[0])):
        return False
    letters = sum(_letters(own.proof) for own in (*run, step))
    most = _MOST_IF_FOLDED if step.is_routine else _MOST_LETTERS
    return step.is_routine == run[0].is_routine and letters <= most


def _letters(proof: Proof) -> int:
    return len(proof.text) + sum(map(len, proof.lines))


def _is_plain(step: LoggedStep) -> bool:
    """Whether it loses nothing as one line of a step, in a drawing that it shares."""
    strategy = step.technique.strategy
    if step.is_single or step.learns or strategy.origin or not has_clues(step.grid.board):
        return False
    proof = step.proof
    is_drawn = proof.links or proof.shadings or proof.stages or proof.lemmas or proof.branches
    return not (strategy.trial or is_drawn or _letters(proof) > _MOST_IN_A_TURN)


def _joined(run: list[LoggedStep]) -> LoggedStep:
    if len(run) == 1:
        return run[0]
    turns = tuple(Turn(s.reason, s.finding.grid, s.removes, s.places) for s in run)
    return _as_one(run, InTurn(turns))


def _as_one(run: list[LoggedStep], reason: Reason) -> LoggedStep:
    removes, places = union(s.removes for s in run), union(s.places for s in run)
    grid, hardest = run[0].grid, max(run, key=lambda step: step.rating)
    form, length = hardest.finding.form, hardest.finding.length
    whole = Finding(run[0].finding.grid, reason, removes, places, form, length)
    return LoggedStep(grid, hardest.technique, whole)
