"""A step as a player is shown it: with their own marks, and only the other candidates it uses."""

from attrs import asdict, evolve, field, frozen

from grader.base.bits import CandidateSet, digits_in, each, union
from grader.steps.logged import LoggedStep
from grader.steps.step import Highlight, Snapshot, Step, step_of


@frozen(kw_only=True)
class HintStep(Step):
    """A step of a hint, or of an answer to `why`."""

    shown: Snapshot = field(repr=False)  # `before`, less the candidates that nobody need pencil
    pointers: tuple[Highlight, ...] = ()  # where to look, what was asked, and what else it uses

    @property
    def highlights(self) -> tuple[Highlight, ...]:
        own = super().highlights
        taken = {(cell, digit) for cell, digit, _ in own}
        return own + tuple(h for h in self.pointers if h.role == "asked" or h[:2] not in taken)

    @property
    def as_shown(self) -> Step:
        return evolve(self, before=self.shown)


def shown_step(logged: LoggedStep, pencilled: CandidateSet, asked: CandidateSet = 0) -> HintStep:
    step, board, used = step_of(logged), logged.grid.board, _used(logged)
    visible = (used | pencilled | asked) & logged.grid.live
    candidates = tuple(digits_in(board.digits_at(visible, cell)) for cell in board.cells)
    pointers = [
        Highlight(board.names.cell(board.cell_of(c)), board.digit_of(c), role)
        for role, own in (("asked", asked), ("candidate", used & ~asked))
        for c in each(own)
    ]
    return HintStep(
        **asdict(step, recurse=False),
        shown=evolve(step.before, candidates=candidates),
        pointers=tuple(pointers),
    )


def _used(step: LoggedStep) -> CandidateSet:
    board, proof = step.grid.board, step.proof
    parts = (proof, *proof.lemmas, *proof.branches)
    drawn = union(part.pattern | part.accent for part in parts)
    linked = union(link.start | link.end for part in parts for link in part.links)
    truths = each(step.cells) if proof.truths is None else proof.truths
    counted = union(board.truths[truth] for truth in truths)
    return (drawn | linked | counted | step.places | step.removes) & step.grid.live
