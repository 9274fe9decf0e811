"""Plants the experts' patterns on a finished grid: they hardly ever arise in random puzzles."""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations, product
from random import Random
from typing import NamedTuple

from grader.toolkit import Board, CandidateSet, CellSet, Digit, DigitSet, bitset, each, union
from strategies.set_logic.frames import Frame, cells_of, frames, rectangles


class Plant(NamedTuple):
    filled: CellSet = 0
    open: CellSet = 0
    gone: CandidateSet = 0  # false candidates to rub out
    scarce: DigitSet = 0  # the fewer of these that are given, the longer the pattern lasts


Digits = Sequence[Digit]  # the solution
Planter = Callable[[Board, Digits, Random], Plant | None]


def _frame(board: Board, chance: Random) -> Frame:
    frame = chance.choice(frames(board))
    return chance.choice([frame, frame.transposed()])


def _holding(digits: Digits, chosen: int) -> CellSet:
    return bitset(cell for cell, digit in enumerate(digits) if chosen >> digit & 1)


def _sides(board: Board, digits: Digits, chance: Random, one: CellSet, other: CellSet) -> CellSet:
    """The cells of one side that hold half the digits, and those of the other with the rest."""
    half = _holding(digits, bitset(chance.sample(board.digits, board.size // 2)))
    return one & half | other & ~half


def crossing(board: Board, digits: Digits, chance: Random) -> Plant:
    frame, half = _frame(board, chance), board.size // 2
    across = cells_of(tuple(chance.sample(frame.rows, half)))
    down = cells_of(tuple(chance.sample(frame.columns, chance.choice([half, board.size - half]))))
    filled = _sides(board, digits, chance, across & ~down, down & ~across)
    return Plant(filled, (across | down) ^ filled)


def ring(board: Board, digits: Digits, chance: Random) -> Plant | None:
    """Phistomefel's own ring half the time, and otherwise one with its lines moved."""
    if not (rings := rectangles(board)):
        return None
    usual = [own for own in rings if each(own.pivots) == [20, 24, 56, 60]]
    own = chance.choice(chance.choice([rings, usual or rings]))
    filled = _sides(board, digits, chance, own.corners, own.ring) | own.pivots
    return Plant(filled, (own.corners | own.ring | own.loop) ^ filled)


def fireworks(board: Board, digits: Digits, chance: Random) -> Plant | None:
    """Three digits round one corner of a rectangle, or two round each of two opposite corners."""
    frame = _frame(board, chance)
    (top, bottom), (left, right) = (chance.sample(range(board.size), 2) for _ in range(2))
    hub, far = frame.rows[top].cells[left], frame.rows[bottom].cells[right]
    wings = frame.rows[top].cells[right], frame.rows[bottom].cells[left]
    parts: list[tuple[int, int, tuple[int, ...]]] = [(top, left, (hub, *wings))]
    if chance.random() < 0.7:
        parts = [(top, left, (hub, wings[0])), (bottom, right, (far, wings[1]))]
    cells = bitset(cell for _, _, own in parts for cell in own)
    kept = gone = 0
    for row, column, own in parts:
        lines = cells_of((frame.rows[row], frame.columns[column]))
        chosen, box = bitset(digits[cell] for cell in own), board.groups_of[own[0]][0].cell_set
        outside = lines & ~box & ~cells
        if outside & _holding(digits, chosen) or box & bitset(wings):
            return None
        kept |= lines & _holding(digits, chosen)
        gone |= board.block(outside, chosen)
    return Plant(0, cells | kept, gone)


def exocet(board: Board, digits: Digits, chance: Random) -> Plant | None:
    """One exocet, or two on the same digits where the grid allows it."""
    frame = _frame(board, chance)
    if not frame.is_three_by_three:
        return None
    band, chosen = chance.choice(frame.bands), bitset(chance.sample(range(1, 10), 4))
    plants, holding = [], _holding(digits, chosen)
    for line, stacks in product(band, permutations(range(3))):
        others = list(permutations(other for other in band if other is not line))
        for columns in product(*(range(3 * stack, 3 * stack + 3) for stack in stacks)):
            base = [line.cells[n] for n in range(9) if n // 3 == stacks[0] and n != columns[0]]
            pair = bitset(digits[cell] for cell in base)
            for lines in product(others, others) if not pair & ~chosen else ():
                targets, companions = (
                    bitset(own[n].cells[c] for own, c in zip(lines, columns[1:], strict=True))
                    for n in (0, 1)
                )
                if companions & holding or bitset(digits[cell] for cell in each(targets)) != pair:
                    continue
                outside = cells_of(tuple(frame.columns[c] for c in columns)) & ~cells_of(band)
                gone = board.block(bitset(base), board.all_digits ^ chosen)
                gone |= board.block(companions, chosen)
                spots = (outside & _holding(digits, 1 << digit) for digit in each(chosen))
                rows = [[row for row in frame.rows if row.cell_set & own] for own in spots]
                for digit, own in zip(each(chosen), rows, strict=True):
                    gone |= board.spots(outside & ~cells_of(tuple(own)), digit)
                if max(map(len, rows)) <= 2:
                    plants.append((pair, Plant(0, bitset(base) | targets, gone)))
    if not plants:
        return None
    pair, first = chance.choice(plants)
    second = next((plant for other, plant in plants if not other & pair), first)
    return Plant(0, first.open | second.open, first.gone | second.gone, chosen)


def tridagon(board: Board, digits: Digits, chance: Random) -> Plant | None:
    """Twelve cells with little but three digits. Their slopes may or may not make a tridagon."""
    frame = _frame(board, chance)
    if not frame.is_three_by_three:
        return None
    trios = [
        [
            union(a.cell_set & b.cell_set for a, b in zip(band, order, strict=True))
            for order in permutations(chance.sample(stack, 3))
        ]
        for band, stack in product(chance.sample(frame.bands, 2), chance.sample(frame.stacks, 2))
    ]
    for chosen in map(bitset, chance.sample([*combinations(board.digits, 3)], 84)):
        others = ~_holding(digits, chosen)
        cells = union(min(((trio & others).bit_count(), trio) for trio in own)[1] for own in trios)
        guarded = [digits[cell] for cell in each(cells & others)]
        if len(guarded) <= 1 or (len(guarded) == 2 and guarded[0] == guarded[1]):
            false = ~bitset(board.candidates_of(digits))
            return Plant(0, cells, board.block(cells, board.all_digits ^ chosen) & false, chosen)
    return None


def nothing(board: Board, digits: Digits, chance: Random) -> Plant:
    return Plant()


PLANTERS: dict[str, Planter] = {
    "franken-fish": nothing,
    "mutant-fish": nothing,
    "fireworks": fireworks,
    "sk-loop": ring,
    "msls": crossing,
    "set-equivalence": ring,
    "exocet": exocet,
    "tridagon": tridagon,
}
