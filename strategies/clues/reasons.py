"""The reasons for the steps that list a clue's ways, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Cell,
    Digit,
    DigitSet,
    Proof,
    Sum,
    Truth,
    bitset,
    capital,
    counted,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ..sums.arithmetic import (
    MOST_LISTED,
    added,
    any_of,
    equation,
    fitting_combinations,
    no_repeats,
    weights_of,
)
from .clue import Premise, concluded, open_cells, room_left
from .fillings import Fillings


class Tied(NamedTuple):
    """A clue made of pairwise rules."""

    rules: tuple[str, ...]
    cells: tuple[Cell, ...]

    @property
    def constraint(self) -> None:
        return None

    def work(self, grid: Grid) -> int:
        return 0

    def brief(self, grid: Grid) -> str:
        return self.rules[0] if len(self.rules) == 1 else f"the cluster of {listed(self.rules)}"

    def proof(self, grid: Grid) -> Proof:
        rules, cells = self
        verb = "ties" if len(rules) == 1 else "tie"
        text = f"{capital(listed(rules))} {verb} {grid.board.names.cells(bitset(cells))} together."
        return Proof(text, cells, cells=bitset(cells))


class LoneCell(NamedTuple):
    """A cell, taken as a clue."""

    cells: tuple[Cell]

    @property
    def constraint(self) -> None:
        return None

    def work(self, grid: Grid) -> int:
        return 0

    def brief(self, grid: Grid) -> str:
        return grid.board.names.cell(self.cells[0])

    def proof(self, grid: Grid) -> Proof:
        cells = self.cells
        (cell,) = cells
        names = grid.board.names
        text = f"{names.cell(cell)} can only be {names.digits(grid.digit_sets[cell], 'or')}."
        return Proof(text, (cell,), cells=1 << cell)


class NeededDigit(NamedTuple):
    clue: Premise
    digit: Digit
    places: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, digit, places = self
        board, total = grid.board, clue.constraint
        name = board.names.digit(digit)
        text = f"The open cells cannot do that without {name}"
        if isinstance(total, Sum):
            text = f"{no_repeats(grid, total)} {text}".strip()
            if total.kind == "cage" and (found := fitting_combinations(grid, total)):
                text = (
                    f"The candidates allow only {added(found)}, so there must be {name} among them"
                )
        text += f", and it can only go in {board.names.cells(board.cells_in(places), 'or')}."
        if places.bit_count() > 1:
            text += f" Each of these rules out {board.names.candidates(grid.victims(places))}."
        return concluded(grid, clue, text, pattern=places)


class Case(NamedTuple):
    """Some ways to fill one clue, and those that they leave for another."""

    ways: tuple[CandidateSet, ...]
    left: tuple[CandidateSet, ...]


class Blocker(NamedTuple):
    """A truth that some ways to fill a clue would leave empty."""

    truth: Truth
    ways: tuple[CandidateSet, ...]


class CluePair(NamedTuple):
    first: Premise
    second: Premise
    cases: tuple[Case, ...]
    victims: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        first, second, cases, victims = self
        clue, other = Fillings.of(grid, first), Fillings.of(grid, second)
        premise, lines = other.clue.proof(grid), []
        for case in cases:
            ways, left = other.way_set(case.ways), clue.way_set(case.left)
            spared = union(victims & ~other.table.conflicts[way] for way in each(ways))
            if spared or not left:
                outcome = f"only {clue.against(left, spared)}" if left else "no way"
                lines.append(f"{other.singled_out(ways)} leaves {outcome}.")
        ending = "What is left rules out the same candidates in each case"
        if len(lines) < len(cases):
            ending += f", and any other way to fill {other.cells} does so itself"
        lines.append(f"{ending}.")
        text = f"{premise.text} See what each way to fill {other.cells} leaves for {clue.cells}:"
        accent = other.candidates & ~clue.candidates
        gist = "Every way to fill both at once rules out the same candidates."
        return concluded(
            grid,
            clue.clue,
            text,
            lines,
            premise.truths or (),
            clue.candidates,
            accent,
            removes=victims,
            gist=gist,
        )


class Agreement(NamedTuple):
    """Every way to fill a clue rules these out."""

    clue: Premise
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, removes = Fillings.of(grid, self.clue), self.removes
        if not clue.ways:
            return concluded(grid, clue.clue, "There is no way to fill these cells.")
        start = f"Given the rules between them, {clue.cells} can only be"
        text = f"{start} {clue.spelled(clue.ways, in_order=True)}."
        if outside := removes & ~clue.table.base:
            text += f" Each of these rules out {grid.board.names.candidates(outside)}."
        ways = counted(clue.ways.bit_count(), "way")
        gist = f"{start} filled in {ways}, and each of them clashes with what goes."
        return concluded(
            grid, clue.clue, "", [text], pattern=clue.candidates, removes=removes, gist=gist
        )


class NoWayLeft(NamedTuple):
    """Each of these would leave no way to fill a clue."""

    clue: Premise
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, removes = Fillings.of(grid, self.clue), self.removes
        board, names, lines = grid.board, grid.board.names, []
        for victim in each(removes):
            cells_with: dict[DigitSet, list[str]] = {}
            for cell, digits in left_by(grid, clue, victim).items():
                if digits != grid.digit_sets[cell] and cell != board.cell_of(victim):
                    cells_with.setdefault(digits, []).append(names.cell(cell))
            left = "; ".join(
                f"{any_of(digits_in(digits), names.digit) or 'nothing'} for {listed(cells)}"
                for digits, cells in cells_with.items()
            )
            leaves = f"only {left}, and so " if left else ""
            lines.append(f"{names.candidate(victim)} would leave {leaves}no way to fill them all.")
        text = "Heed every rule between these cells" + (":" if len(lines) > 1 else ".")
        gist = "Any candidate that goes would leave no way to fill them all."
        return concluded(
            grid, clue.clue, text, lines, pattern=clue.candidates, removes=removes, gist=gist
        )


def left_by(grid: Grid, clue: Fillings, candidate: Candidate) -> dict[Cell, DigitSet]:
    """The digits that a candidate leaves to each open cell of a clue."""
    board = grid.board
    left = grid.live & ~board.conflicts[candidate]
    cells = open_cells(grid, clue.clue.cells)
    return {cell: board.digits_at(left, cell) for cell in cells}


class BlockedCombination(NamedTuple):
    clue: Premise
    blockers: tuple[Blocker, ...]
    victims: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, victims = Fillings.of(grid, self.clue), self.victims
        blockers = {truth: clue.way_set(ways) for truth, ways in self.blockers}
        board, names = grid.board, grid.board.names
        lines, results, truths, unexplained = [], [], list(blockers), clue.sparing(victims)
        for truth in truths:
            if house := board.house_of(truth):
                digit = names.digit(board.digit_of(lowest(board.truths[truth])))
                result = f"no place for {digit} in {house}"
            else:
                result = f"no candidate in {names.cell(truth)}"
            ways = clue.singled_out(blockers[truth] & unexplained, blockers[truth])
            lines.append(f"{ways} would leave {result}.")
            results.append(result)
            unexplained &= ~blockers[truth]
        left = clue.ways & ~union(blockers[truth] for truth in truths)
        ending = f"Every other way rules out {names.candidates(victims)}"
        if 0 < clue.count(left) <= MOST_LISTED // 2:
            ending = f"That leaves {clue.against(left, victims)}"
            if outside := victims & ~clue.table.base:
                ending += f", which rules out {names.candidates(outside)}"
        accent = union(grid.open_truths[truth] for truth in truths)
        text = f"Some ways to fill {clue.cells} are blocked:"
        pattern = clue.candidates & ~accent
        gist = f"They would leave {listed(results, 'or')}. Every other way clashes with what goes."
        lines.append(f"{ending}.")
        return concluded(
            grid, clue.clue, text, lines, truths, pattern, accent, removes=victims, gist=gist
        )


class ClueLink(NamedTuple):
    """Once a clue, a cell or a house has lost some candidates, what is left rules out others."""

    clue: Premise | None
    truth: Truth | None
    lost: CandidateSet
    rules_out: CandidateSet  # none if nothing is left

    def told(self, grid: Grid, briefly: bool) -> str:
        board, names = grid.board, grid.board.names
        victims = names.candidates(self.rules_out, "from")
        if self.clue is not None:
            subject = capital(self.clue.brief(grid))
            if briefly and (self.clue.work(grid) or not self.clue.constraint):
                total = self.clue.constraint
                subject = (
                    equation(grid, weights_of(total), total.total)
                    if isinstance(total, Sum)
                    else f"The group {names.cells(bitset(self.clue.cells))}"
                )
            if not self.rules_out:
                return f"{subject} then cannot be met."
            return (
                f"{subject} then rules out {victims}{'' if briefly else ', however it is filled'}."
            )
        assert self.truth is not None
        left = grid.open_truths[self.truth] & ~self.lost
        if house := board.house_of(self.truth):
            digit = names.digit(board.digit_of(lowest(self.lost)))
            if not left:
                return f"{capital(house.name)} then has no place for {digit}."
            places = names.cells(board.cells_in(left), "or")
            fact = f"{capital(house.name)} then has {digit} in {places}"
        elif left:
            digits = names.digits(board.digits_at(left, self.truth), "or")
            fact = f"{names.cell(self.truth)} is then {digits}"
        else:
            return f"{names.cell(self.truth)} then has no candidate."
        return f"{fact}, which rules out {victims}."


class ClueChain(NamedTuple):
    start: Candidate
    links: tuple[ClueLink, ...]

    def proof(self, grid: Grid) -> Proof:
        start, links = self
        names = grid.board.names
        premises = [link.clue.proof(grid) for link in links if link.clue is not None]
        truths = [link.truth for link in links if link.truth is not None]
        truths += [truth for premise in premises for truth in premise.truths or ()]
        text = f"{names.candidate(start)} would rule out {names.candidates(links[0].lost, 'from')}:"
        lines = [link.told(grid, briefly=False) for link in links]
        if len(" ".join([text, *lines])) > room_left(grid, 1 << start):
            lines = [link.told(grid, briefly=True) for link in links]
        return Proof(
            text,
            tuple(dict.fromkeys(truths)),
            accent=union(link.lost for link in links) & ~(1 << start),
            cells=union(premise.cells for premise in premises),
            lines=tuple(lines),
        )
