"""Follows a trial's reason as a doubting reader would. Shares no code with the trial engine."""

from grader.base.bits import bitset, each


def check_trial(grid, finding):
    """Every fact follows from those that it names, and every lemma from what it says has gone."""
    reason = finding.reason
    lemmas = getattr(reason, "lemmas", ())
    board = grid.board
    for n, lemma in enumerate(lemmas):
        assert lemma.number == n + 1
        live = grid.live & ~lemma.gone
        if hasattr(lemma.reason, "facts") or hasattr(lemma.reason, "branches"):
            ruled_out = _ruled_out(grid, live, lemma.reason, lemmas[:n])
            assert not lemma.removes & ~ruled_out
        else:
            truths = lemma.proof(grid).truths
            assert all(_refutes(board, live, truths, c) for c in each(lemma.removes))
    ruled_out = _ruled_out(grid, grid.live, getattr(reason, "main", reason), lemmas)
    assert not finding.removes & ~ruled_out
    for candidate in each(finding.places):
        assert not board.conflicts[candidate] & grid.live & ~ruled_out


def _ruled_out(grid, live, trial, lemmas):
    board = grid.board
    if hasattr(trial, "branches"):
        cases = {_followed(grid, live, facts, lemmas) for facts in trial.branches}
        if trial.truth is None:
            assert len(cases) == 2 and len({candidate for candidate, _ in cases}) == 1
        else:
            assert cases >= {(c, True) for c in each(board.truths[trial.truth] & live)}
        ((candidate, is_true),) = {facts[-1][:2] for facts in trial.branches}
        return board.conflicts[candidate] if is_true else 1 << candidate
    candidate, was_true = _followed(grid, live, trial.facts, lemmas)
    ends = [trial.facts[n] for n in trial.ends]
    left = live & ~bitset(end.candidate for end in ends if not end.true)
    if trial.unmet:
        options = [board.digits_at(left | grid.placed, cell) for cell in trial.unmet.cells]
        assert not all(options) or not all(trial.unmet.narrow(options))
    elif trial.emptied is not None:
        assert not board.truths[trial.emptied] & (left | grid.placed)
    else:
        assert ends[0].candidate == ends[1].candidate and ends[0].true != ends[1].true
    return 1 << candidate if was_true else board.conflicts[candidate]


def _followed(grid, live, facts, lemmas):
    """The one supposition of a branch whose other facts all follow."""
    board = grid.board
    for n, fact in enumerate(facts):
        assert all(premise < n for premise in fact.premises)
        premises = [facts[premise] for premise in fact.premises]
        left = live & ~bitset(premise.candidate for premise in premises if not premise.true)
        if fact.lemma:
            lemma = lemmas[fact.lemma - 1]
            assert not fact.true and lemma.removes >> fact.candidate & 1 and not lemma.gone & left
        elif fact.pattern:
            assert not fact.true
            if not board.constraints:
                assert _refutes(board, left, fact.pattern.truths, fact.candidate)
        elif fact.truth is not None:
            assert fact.true and board.truths[fact.truth] & left == 1 << fact.candidate
        elif premises:
            (cause,) = premises
            assert cause.true and not fact.true
            assert board.conflicts[cause.candidate] >> fact.candidate & 1
    ((candidate, is_true),) = {fact[:2] for fact in facts if fact.is_supposed}
    return candidate, is_true


def _refutes(board, live, truths, candidate):
    """Whether, with the candidate true, there is no way to meet all these truths."""
    live &= ~board.conflicts[candidate]
    if not (others := [t for t in truths if not board.truths[t] >> candidate & 1]):
        return False
    fewest = min((board.truths[truth] & live for truth in others), key=int.bit_count)
    return all(_refutes(board, live, others, own) for own in each(fewest))
