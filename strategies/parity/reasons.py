"""The reasons for parity and polarity, and how each is told."""

from collections.abc import Iterable
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    House,
    Proof,
    Sum,
    bitset,
    capital,
    counted,
    each,
    highest,
    listed,
    lowest,
    union,
)

from ..clues.clue import Premise, concluded
from .shading import DigitClass, ShadedChain, Shades, Tie

_MOST_RULES_NAMED = 4
_ALIKE_AND_OPPOSITE = "alike along its clues", "their opposites"


def _are(grid: Grid, cells: CellSet, what: str) -> str:
    return f"{grid.board.names.cells(cells)} {'are' if cells.bit_count() > 1 else 'is'} {what}"


def _shaded(grid: Grid, chain: ShadedChain, shades: Shades, cells: CellSet = -1) -> str:
    """r1c1 and r1c3 are low, and r1c2 is high"""
    pairs = zip(chain.sides, shades, strict=True)
    return ", and ".join(_are(grid, side & cells, own.name) for side, own in pairs if side & cells)


def _rules(ties: Iterable[Tie]) -> str:
    names = dict.fromkeys(tie.relation.name for tie in ties)
    return listed(names) if len(names) <= _MOST_RULES_NAMED else "the clues that join them"


def _defined(grid: Grid, shade: DigitClass) -> str:
    if shade.name in ("odd", "even"):
        return shade.name
    digit = grid.board.names.digit
    return f"{shade.name} ({digit(lowest(shade.digits))} to {digit(highest(shade.digits))})"


def _tied(grid: Grid, chain: ShadedChain, cells: CellSet) -> str:
    """r1c1 and r1c3 are alike and r1c2 is the opposite, by the whisper line at r1c1"""
    large, small = sorted((side & cells for side in chain.sides), key=int.bit_count, reverse=True)
    if large.bit_count() == 1:
        text = _are(grid, large | small, "opposites")
    else:
        text = _are(grid, large, "alike") + (
            f" and {_are(grid, small, 'the opposite')}" * bool(small)
        )
    return f"{text}, by {_rules(chain.joining(cells).ties)}"


def _colours(grid: Grid, chains: Iterable[ShadedChain]) -> tuple[CandidateSet, CandidateSet]:
    first, second = (union(chain.sides[n] for chain in chains) for n in range(2))
    return grid.board.in_cells(first) & grid.live, grid.board.in_cells(second) & grid.live


class Alternation(NamedTuple):
    """One cell's shade is known. The chain's first side has the first shade."""

    shades: Shades
    chain: ShadedChain
    known: Cell

    @classmethod
    def shortest(
        cls, shades: Shades, chain: ShadedChain, known: list[Cell], changed: CellSet
    ) -> "Alternation":
        found = (cls(shades, chain.joining(changed | 1 << cell), cell) for cell in known)
        return min(found, key=lambda reason: len(reason.chain.ties))

    def proof(self, grid: Grid) -> Proof:
        shades, chain, known = self
        first, second = (_defined(grid, shade) for shade in shades)
        opposite, alike = ([t for t in chain.ties if t.opposite == own] for own in (True, False))
        text = f"Digits alternate between {first} and {second}, by {_rules(opposite)}"
        if alike and opposite:
            text += f", and stay the same kind by {_rules(alike)}"
        elif alike:
            text = f"Digits are all {first} or all {second}, by {_rules(alike)}"
        text += f". {_shaded(grid, chain, shades, 1 << known)}, so "
        text += f"{_shaded(grid, chain, shades, ~(1 << known))}."
        truths, meanings = tuple(each(chain.cells)), (shades[0].name, shades[1].name)
        return Proof(text, truths, *_colours(grid, [chain]), chain.cells, meanings=meanings)


class ShadeCount(NamedTuple):
    """A house has room for only so many digits of the first shade."""

    shades: Shades
    house: House
    room: int
    sure: CellSet
    sharing: tuple[ShadedChain, ...]  # each brings at least its first side's share
    settled: ShadedChain | None  # its second side would bring too many; if none, the house is full

    def proof(self, grid: Grid) -> Proof:
        shades, house, room, sure, sharing, settled = self
        name, cells = shades[0].name, house.cell_set & union(grid.cell_sets)
        text = f"{capital(house.name)} has room for {counted(room, 'more digit')}"
        text += f" that {'is' if room == 1 else 'are'} {_defined(grid, shades[0])}:"
        lines = [f"{_are(grid, sure, name)}."] if sure else []
        for chain in sharing:
            least = (chain.sides[0] & cells).bit_count()
            lines.append(f"{_tied(grid, chain, cells)}: at least {least} {name}.")
        if settled is None:
            lines.append(f"That makes {room}, so no other cell there is {name}.")
        else:
            many = settled.sides[1] & cells
            if (settled.cells & cells).bit_count() > 1:
                lines.append(f"{_tied(grid, settled, cells)}.")
            lines.append(
                f"With {grid.board.names.cells(many)} {name} there would be too many. "
                f"So {_shaded(grid, settled, shades, cells)}."
            )
        chains = [chain.joining(cells) for chain in sharing] + ([settled] if settled else [])
        used = union(chain.cells for chain in chains)
        truths = tuple(each(used | house.cell_set))
        return Proof(
            text,
            truths,
            *_colours(grid, chains),
            used | sure,
            (house,),
            lines=(*lines,),
            meanings=_ALIKE_AND_OPPOSITE,
        )


class OddOrEvenSum(NamedTuple):
    """Only one cell or chain is left to make a total odd or even. Its first side is odd."""

    shades: Shades
    clue: Premise
    doubtful: CellSet
    paired: tuple[ShadedChain, ...]  # each has an even number of the doubtful cells
    last: ShadedChain

    def proof(self, grid: Grid) -> Proof:
        shades, clue, doubtful, paired, last = self
        total = clue.constraint
        assert isinstance(total, Sum)
        terms = zip(total.cells, total.weights, strict=True)
        known = bitset(c for c, weight in terms if weight % 2 and not grid.values[c]) & ~doubtful
        odd = bitset(cell for cell in each(known) if grid.options[cell] & shades[0].digits)
        lines = [f"{_shaded(grid, ShadedChain((odd, known ^ odd), ()), shades)}."] if known else []
        if any(not weight % 2 for weight in total.weights):
            lines.append("An even multiple is even, whatever its digit.")
        for chain in paired:
            name = shades[1 - (chain.sides[0] & doubtful).bit_count() % 2].name
            lines.append(f"{_tied(grid, chain, doubtful)}, so their sum is {name}.")
        if (last.cells & doubtful).bit_count() > 1:
            lines.append(f"{_tied(grid, last, doubtful)}.")
        ending = f"For odd and even to come out right, {_shaded(grid, last, shades, doubtful)}"
        chains = [*(chain.joining(doubtful) for chain in paired), last]
        truths = each(union(chain.cells for chain in chains))
        return concluded(
            grid,
            clue,
            "",
            [*lines, f"{ending}."],
            truths,
            *_colours(grid, chains),
            _ALIKE_AND_OPPOSITE,
        )
