"""The reasons for fish and turbot fish, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import Board, CandidateSet, Digit, House, Proof, Truth, compact_cells, lowest

from ..chains.reasons import node_cells, node_digit, short_chain

SPECIES = {2: "X-wing", 3: "swordfish", 4: "jellyfish"}


def line_truth(board: Board, line: House, digit: Digit) -> Truth:
    """A digit's truth in a line, or in the house that stands in for it by having the same cells."""
    if line not in board.house_truths:
        line = next(house for house in board.houses if house.cell_set == line.cell_set)
    return board.truth(line, digit)


class Fish(NamedTuple):
    digit: Digit
    bases: tuple[House, ...]
    covers: tuple[House, ...]
    body: CandidateSet
    fins: CandidateSet
    flanks: CandidateSet  # the digit's places in the covers, outside the bases

    def truths(self, board: Board) -> tuple[Truth, ...]:
        return tuple(line_truth(board, line, self.digit) for line in self.bases)

    def proof(self, grid: Grid) -> Proof:
        board = grid.board
        digit, base, cover = board.names.digit(self.digit), self.bases[0].kind, self.covers[0].kind
        covers = board.names.houses(self.covers, "or")
        text = f"In {board.names.houses(self.bases)}, {digit} can only go in {covers}"
        outcome = (
            f"of those {base}s puts its {digit} in a different one of those {cover}s, "
            f"leaving no {digit} for the rest of the {cover}s."
        )
        lines: tuple[str, ...] = ()
        if self.fins:
            fins, body = board.cells_in(self.fins), board.cells_in(self.body)
            many = fins.bit_count() > 1
            is_sashimi = any((body & line.cell_set).bit_count() < 2 for line in self.bases)
            species = f"{'sashimi' if is_sashimi else 'finned'} {SPECIES[len(self.bases)]}"
            text += f", apart from the fin{'s' * many} {board.names.cells(fins)}: a {species}."
            both = board.cells_in(self.flanks & grid.victims(self.fins))
            lines = (
                f"If {board.names.cells(fins, 'or')} is {digit}, no cell that sees it can be.",
                f"If not, each {outcome}",
                f"Both cases rule {digit} out of {board.names.cells(both)}, in those {cover}s and "
                f"in sight of {'every' if many else 'the'} fin.",
            )
        else:
            text += f". Each {outcome}"
        shorthand = f"({digit}){_lines(board, self.bases)}\\{_lines(board, self.covers)}"
        if self.fins:
            shorthand += f" f{compact_cells(board, board.cells_in(self.fins))}"
        return Proof(
            text,
            self.truths(board),
            self.body,
            self.fins,
            houses=self.bases + self.covers,
            lines=lines,
            meanings=("the fish", "a fin"),
            shorthand=shorthand,
        )


def _lines(board: Board, lines: tuple[House, ...]) -> str:
    """r25 or c137, by their numbers on the whole board."""
    axis = int(lines[0].kind == "column")
    numbers = sorted(board.layout.positions[line.cells[0]][axis] + 1 for line in lines)
    return "rc"[axis] + ("," if max(board.layout.extent) > 9 else "").join(map(str, numbers))


class Arm(NamedTuple):
    """A digit's places in a house: the base, which meets the other arm's, and the tip."""

    truth: Truth
    house: House
    base: CandidateSet
    tip: CandidateSet


def _joined(board: Board, text: str, first: Arm, second: Arm) -> Proof:
    nodes = first.tip, first.base, second.base, second.tip
    return short_chain(board, text, nodes, (first.truth, second.truth))


class Turbot(NamedTuple):
    first: Arm
    second: Arm

    def proof(self, grid: Grid) -> Proof:
        first, second = self
        board = grid.board
        digit = node_digit(board, first.tip)
        bond = board.bond(lowest(first.base), lowest(second.base))
        assert bond
        one, other = (node_cells(board, arm.base | arm.tip) for arm in self)
        text = (
            f"In {first.house}, {digit} can only go in {one}; in {second.house}, only in {other}. "
            f"{node_cells(board, first.base | second.base, 'and')} cannot both be {digit}, because "
            f"of {bond.name}. That puts {digit} in {node_cells(board, first.tip | second.tip)}, "
            f"and a cell that sees both is not {digit}."
        )
        return _joined(board, text, first, second)


class EmptyRectangle(NamedTuple):
    line: Arm
    box: Arm

    def proof(self, grid: Grid) -> Proof:
        line, box = self
        board = grid.board
        digit = node_digit(board, line.tip)
        text = (
            f"In {line.house}, {digit} can only go in {node_cells(board, line.base | line.tip)}. "
            f"If it is in {node_cells(board, line.base)}, that rules out "
            f"{node_cells(board, box.base, 'and')}, and the {digit} of {box.house} goes in "
            f"{node_cells(board, box.tip)}. Either way, a cell that sees "
            f"{node_cells(board, line.tip | box.tip, 'and')} is not {digit}."
        )
        return _joined(board, text, line, box)
