"""Two houses that are short of places for one digit, joined so that one of two ends holds it."""

from grader import Grid, strategy
from grader.kernel import sets
from grader.toolkit import Candidate, CandidateSet, Finding, Findings, per_grid

from .digit_maps import DigitMap, suspect_digits
from .reasons import Arm, EmptyRectangle, Turbot

_LINES = ("row", "column")


@strategy(
    "skyscraper",
    options={"shape": "skyscraper"},
    lesson="""Look for two rows with just two places each for a digit, where one place of each
    lies in the same column. That column can take the digit only once, so at least one of the two
    other places, the tips, holds it. The digit leaves every cell that sees both tips. Rows and
    columns can swap roles.""",
)
@strategy(
    "two-string-kite",
    options={"shape": "kite"},
    lesson="""Look for a row and a column with just two places each for a digit, where one place
    of each lies in the same box. That box can take the digit only once, so at least one of the
    two other places, the tips, holds it. The digit leaves every cell that sees both tips.""",
)
@strategy(
    "turbot-fish",
    options={"shape": None},
    lesson="""Look for any two houses with just two places each for a digit, where a place of one
    sees a place of the other. Those cannot both hold the digit, so at least one of the two other
    places, the tips, does. The digit leaves every cell that sees both tips. Skyscrapers and
    two-string kites are the kinds that use only rows and columns.""",
)
def turbot_fish(grid: Grid, shape: str | None) -> Findings:
    findings = []
    for arms in _arms(grid):
        findings += arms.turbots(grid, shape)
    return findings


@strategy("empty-rectangle")
def empty_rectangle(grid: Grid) -> Findings:
    """Look for a box in which a digit's places all lie on one row and one column, and a line
    elsewhere with just two places for it, one of them on that row. Either the line's other place
    holds the digit, or the one on the row does and pushes the box's digit into the column. So the
    digit leaves the cell of that column that sees the line's other place. Rows and columns can
    swap roles.
    """
    for arms in _arms(grid):
        for reason, removes in arms.empty_rectangles():
            yield grid.finding(reason, removes)


@per_grid
def _arms(grid: Grid) -> list["_Arms"]:
    return [_Arms(grid, found) for found in suspect_digits(grid)]


class _Arms:
    """The houses with two places for a digit, each both ways round, whose tip sees a suspect."""

    def __init__(self, grid: Grid, found: DigitMap) -> None:
        self._houses, self._board, self._digit = grid.board.houses, grid.board.flat, found.digit
        self._places = sets.as_candidates(found.places, self._board.limit)
        self._suspects = sets.as_candidates(found.suspects, self._board.limit)
        self._homes: list[int] = sets.new_list()
        self._bases: list[int] = sets.new_list()
        self._tips: list[int] = sets.new_list()
        self._find(True)
        self._find(False)

    def _find(self, in_rows: bool) -> None:
        board = self._board
        for house in range(sets.length(board.houses)):
            if board.is_row[house] != in_rows:
                continue
            truth = board.truth(house, self._digit)
            own = board.truths[truth] & self._places
            if own.bit_count() == 2:
                self._add(house, sets.lowest(own), sets.highest(own))
                self._add(house, sets.highest(own), sets.lowest(own))

    def _add(self, house: int, start: int, end: int) -> None:
        if self._board.conflicts[end] & self._suspects:
            self._homes.append(house)
            self._bases.append(start)
            self._tips.append(end)

    def _arm(self, n: int) -> Arm:
        house = self._homes[n]
        base = sets.bit(self._bases[n])
        tip = sets.bit(self._tips[n])
        truth = self._board.truth(house, self._digit)
        return Arm(truth, self._houses[house], sets.to_int(base), sets.to_int(tip))

    def turbots(self, grid: Grid, shape: str | None) -> list[Finding]:
        """Two arms whose bases see each other, and what their tips remove."""
        board, found = self._board, []
        for first in range(sets.length(self._tips)):
            a, b = self._bases[first], self._tips[first]
            for second in range(first + 1, sets.length(self._tips)):
                c, d = self._bases[second], self._tips[second]
                if board.conflicts[a] >> c & 1 and a != d and b != c and b != d:
                    removes = board.conflicts[b] & board.conflicts[d] & self._places
                    if not removes:
                        continue
                    if shape is None or shape == self._shape(first, second):
                        turbot = Turbot(self._arm(first), self._arm(second))
                        found.append(grid.finding(turbot, sets.to_int(removes)))
        return found

    def _shape(self, first: int, second: int) -> str:
        kinds = self._board.house_kinds
        one, other = kinds[self._homes[first]], kinds[self._homes[second]]
        if one not in _LINES or other not in _LINES:
            return ""
        if one != other:
            return "kite" if self._share("box", self._bases[first], self._bases[second]) else ""
        crossing = "column" if one == "row" else "row"
        is_joined = self._share(crossing, self._bases[first], self._bases[second])
        is_x_wing = self._share(crossing, self._tips[first], self._tips[second])
        return "skyscraper" if is_joined and not is_x_wing else ""

    def _share(self, kind: str, one: Candidate, other: Candidate) -> bool:
        """Whether two places lie in one house of a kind."""
        board = self._board
        houses = board.houses_of[board.cell_of(one)] & board.houses_of[board.cell_of(other)]
        for house in sets.each(houses):  # noqa: SIM110
            if board.house_kinds[house] == kind:
                return True
        return False

    def empty_rectangles(self) -> list[tuple[EmptyRectangle, CandidateSet]]:
        """An arm on a line, a box whose base that arm's base sees, and what the tips remove."""
        board, found = self._board, []
        boxes = [n for n, kind in enumerate(board.house_kinds) if kind == "box"]
        for line in range(sets.length(self._tips)):
            if board.house_kinds[self._homes[line]] == "box":
                continue
            a, b = self._bases[line], self._tips[line]
            for box in boxes:
                truth = board.truth(box, self._digit)
                inside = board.truths[truth] & self._places
                base = inside & board.conflicts[a]
                if not base or base == inside or inside >> a & 1 or inside >> b & 1:
                    continue
                removes = board.conflicts[b] & self._suspects & ~inside
                for place in sets.each(inside ^ base):
                    removes &= board.conflicts[place]
                if removes:
                    tip = sets.to_int(inside ^ base)
                    arm = Arm(truth, self._houses[box], sets.to_int(base), tip)
                    found.append((EmptyRectangle(self._arm(line), arm), sets.to_int(removes)))
        return found
