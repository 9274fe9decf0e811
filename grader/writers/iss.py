"""Writes the text of Interactive Sudoku Solver. A rule that it lacks is written by its clauses."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product
from urllib.parse import quote

from grader.base.bits import Cell, DigitSet, bitset, each
from grader.base.errors import InputError
from grader.puzzle.clauses import Relation, Restriction
from grader.puzzle.layout import SYMBOLS, House, Layout, default_box
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.readers.setters.iss import SWITCHES
from grader.readers.setters.iss_clues import BASE64, NUMBERED, OUTSIDE, PLAIN, killer_direction
from grader.rules.cages.combinations import Lunchbox, RellikCage
from grader.rules.cages.counts import DigitCount, SameDigitSets
from grader.rules.cages.killer import Cage
from grader.rules.cages.sums import EqualSums, WeightedSum
from grader.rules.cells.indexers import ColumnIndexer, RowIndexer
from grader.rules.clue import Clue
from grader.rules.constraints.sums import Sum
from grader.rules.custom.either import Either
from grader.rules.custom.spelt_out import AllPairsLine, MachineLine, PatternLine, SpeltOut, pairs_in
from grader.rules.dots.dots import XV, BlackDot, BorderClue, WhiteDot
from grader.rules.dots.negative import AllBlackDotsGiven, AllXVGiven, NonConsecutive
from grader.rules.dots.quadruples import Quadruple
from grader.rules.dots.signs import GreaterThan
from grader.rules.lines.arrows import Arrow
from grader.rules.lines.between import LockoutLine
from grader.rules.lines.groups import EntropicLine, ModularLine, ParityLine
from grader.rules.lines.renbans import Renban
from grader.rules.lines.sums import RegionSumLine, SumLine
from grader.rules.lines.whispers import Whisper
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller
from grader.rules.outside.ranks import FullRank, NoTiedLines
from grader.rules.outside.sandwiches import SandwichSum
from grader.rules.outside.views import OutsideClue
from grader.rules.whole_grid.areas import ConnectedDigits
from grader.rules.whole_grid.houses import Diagonal, Disjoint, Windoku

_NAMES: dict[object, str] = {own: name for name, own in (PLAIN | NUMBERED | OUTSIDE).items()}
_NAMES |= {ModularLine: "Modular"}


def iss_text(puzzle: Puzzle) -> str:
    layout, rules = puzzle.layout, puzzle.rules
    writer = _Writer(layout)
    switches, left = _switches(rules, layout)
    marks = puzzle.marks or [bitset(layout.digits)] * len(layout.cells)
    known = [
        (cell, 1 << given if given else own)
        for cell, (given, own) in enumerate(zip(puzzle.givens, marks, strict=True))
        if given or own != bitset(layout.digits)
    ]
    items = [*_grid(layout), *switches, *writer.items(left, rules), writer.candidates(known)]
    return "".join(items)


def _item(name: str, *args: object) -> str:
    return "~".join([f".{name}", *map(str, args)])


def _grid(layout: Layout) -> Iterator[str]:
    yield _item("Shape", f"{layout.size}x{layout.size}")
    if not _has_usual_boxes(layout):
        yield ".NoBoxes"
        if boxes := [house.cells for house in layout.houses if house.kind == "box"]:
            labels = {cell: SYMBOLS[number] for number, box in enumerate(boxes) for cell in box}
            yield _item("Jigsaw", "".join(labels.get(cell, "0") for cell in layout.cells))


def _has_usual_boxes(layout: Layout) -> bool:
    return layout.regions is None and layout.box == default_box(layout.size)


def _switches(rules: Sequence[Rule], layout: Layout) -> tuple[list[str], list[Rule]]:
    """The items that speak of the whole grid, and the rules that they leave."""
    names = {rule: name for name, rule in SWITCHES.items() if layout.size == 9 or "Anti" in name}
    names |= {Diagonal(True): "Diagonal~1", Diagonal(False): "Diagonal~-1", Windoku(): "Windoku"}
    names |= {Disjoint(): "DisjointSets"} if _has_usual_boxes(layout) else {}
    names |= {AllXVGiven(): "StrictXV", NoTiedLines(): "FullRankTies~none"}
    dots = [rule for rule in rules if isinstance(rule, WhiteDot | BlackDot)]
    if {NonConsecutive(), AllBlackDotsGiven()} <= {*rules} and all(map(_mark, dots)):
        names |= dict.fromkeys([NonConsecutive(), AllBlackDotsGiven()], "StrictKropki")
    elif not dots:
        names[NonConsecutive()] = "AntiConsecutive"
    for rule in rules:
        if isinstance(rule, ConnectedDigits):
            names[rule] = f"ConnectedValues~~{'_'.join(map(str, each(rule.digits)))}"
    items = [f".{name}" for name in dict.fromkeys(names[rule] for rule in rules if rule in names)]
    inside = list(rules)
    for rule in inside:
        inside += rule.parts
    ties = {rule.may_tie for rule in inside if isinstance(rule, FullRank)}
    if NoTiedLines() in rules:
        ties = set()
    if len(ties) > 1:
        raise InputError("it cannot hold ranks that may tie beside ranks that may not")
    return items + [".FullRankTies~any"] * any(ties), [rule for rule in rules if rule not in names]


def _mark(rule: BorderClue) -> str | None:
    """ISS's name for a dot or a letter, if it has one."""
    if isinstance(rule, XV):
        return rule.letter
    return type(rule).__name__ if rule in (WhiteDot(rule.cells), BlackDot(rule.cells)) else None


class _Writer:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._places = [f"R{SYMBOLS[r].lower()}C{SYMBOLS[c].lower()}" for r, c in layout.positions]

    def items(self, rules: Iterable[Rule], among: Sequence[Rule], in_or: bool = False) -> list[str]:
        items: list[str] = []
        taken = set()
        for rule in rules:
            # A mark inside an Or would be refused beside StrictKropki or StrictXV.
            own = None if in_or and isinstance(rule, BorderClue) else self._own(rule)
            if own and isinstance(rule, OutsideClue | SandwichSum | LittleKiller | Quadruple):
                place = (
                    rule.key,
                    rule.cells if isinstance(rule, OutsideClue) else min(rule.cells),
                    frozenset(rule.cells),
                )
                own = f".And{own}.End" if place in taken else own  # or it would replace the other
                taken.add(place)
            items += [own] if own else self._by_clauses(rule, among)
        return items

    def candidates(self, known: Iterable[tuple[Cell, DigitSet]]) -> str:
        """A cell with no digit left is given two."""
        lists = [(c, own) for c, digits in known for own in ([digits] if digits else [2, 4])]
        args = ["_".join([self._places[cell], *map(str, each(own))]) for cell, own in lists]
        return _item("", *args) if args else ""

    def _cells(self, cells: Iterable[Cell]) -> list[str]:
        return [self._places[cell] for cell in cells]

    def _lists(self, lists: Iterable[Iterable[Cell]]) -> list[str]:
        return list(chain.from_iterable(["-", *self._cells(own)] for own in lists))[1:]

    def _line(self, cells: Sequence[Cell]) -> str:
        first, second = self._cells(cells[:2])
        return first[:2] if first[:2] == second[:2] else first[2:]

    def _own(self, rule: Rule) -> str | None:
        """The item that ISS has for a rule, if it has one."""
        match rule:
            case Either():
                branches = [self.items(own, own, in_or=True) for own in rule.branches]
                return f".Or{''.join(f'.And{str().join(own)}.End' for own in branches)}.End"
            case GreaterThan():
                return _item("GreaterThan", *self._cells([rule.larger, rule.smaller]))
            case RowIndexer() | ColumnIndexer():
                return _item("Indexing", rule.key[0].upper(), self._places[rule.cell])
            case SpeltOut():
                return self._spelt_out(rule)
            case Clue():
                return self._placed(rule) or self._adding(rule) or self._listed(rule)
        return None

    def _placed(self, rule: Clue) -> str | None:
        layout, cells = self._layout, rule.cells
        match rule:
            case OutsideClue():
                ends = (rule.value, "") if cells[0] < cells[1] else ("", rule.value)
                return _item(_NAMES[type(rule)], self._line(cells), *ends)
            case SandwichSum():
                return _item("Sandwich", rule.total, self._line(cells))
            case Quadruple():
                return _item("Quad", self._places[cells[0]], *rule.digits)
            case BorderClue() if (cells[0], cells[1]) in layout.borders and (name := _mark(rule)):
                return _item(name, *self._cells(cells))
            case LittleKiller():
                down, right = DIRECTIONS[rule.direction]
                for cell, way in (cells[0], (down, right)), (cells[-1], (-down, -right)):
                    if DIRECTIONS.get(killer_direction(cell, layout) or "") == way:
                        return _item("LittleKiller", rule.total, self._places[cell])
        return None

    def _adding(self, rule: Clue) -> str | None:
        cells = self._cells(rule.cells)
        match rule:
            case Cage():
                return _item("Cage", rule.total or 0, *cells)
            case WeightedSum():
                return self._sum(rule)
            case EqualSums():
                return _item("EqualSum", *self._lists(rule.pieces))
            case SumLine():
                return _item("SumLine", rule.value, *cells, *["LOOP"] * rule.loop)
            case Arrow() if rule.circled > 1 and rule.circle == tuple(sorted(rule.circle)):
                return _item("PillArrow", rule.circled, *cells)
            case RegionSumLine() if cells[0] != cells[-1] and self._layout.houses[0].kind == "box":
                return _item("RegionSumLine", *cells)
        return None

    def _listed(self, rule: Clue) -> str | None:
        cells, name = self._cells(rule.cells), _NAMES.get(type(rule))
        match rule:
            case Arrow(circled=2 | 3):
                return None
            case EntropicLine() if self._layout.size != 9:
                return None
            case Whisper():
                return _item("Whisper", rule.gap, *cells)
            case ParityLine():
                return _item("Modular", 2, *cells)
            case Renban():
                return _item("Renban", *dict.fromkeys(cells))
            case SameDigitSets():
                return _item("SameValues", len(rule.lengths), *cells)
            case DigitCount():
                return self._counts(rule)
            case ModularLine() | LockoutLine() | Lunchbox() | RellikCage() if name:
                return _item(name, rule.value, *cells)
        return name and _item(name, *cells)

    def _counts(self, rule: DigitCount) -> str:
        cells, every, items = self._cells(rule.cells), bitset(self._layout.digits), []
        if all(not own.or_more and max(own) <= 9 for own in rule.tallies):
            return _item(
                "LookAndSay", "".join(f"{n}{digit}" for digit, n, _ in rule.tallies), *cells
            )
        for digit, times, or_more in rule.tallies:
            if times:
                name = "ContainAtLeast" if or_more else "ContainExact"
                items.append(_item(name, "_".join([str(digit)] * times), *cells))
            elif not or_more:
                items.append(self.candidates((cell, every ^ 1 << digit) for cell in rule.cells))
        return "".join(items) or ".And.End"

    def _spelt_out(self, rule: SpeltOut) -> str | None:
        name = quote(rule.label, safe="").replace(".", "%2E").replace("~", "%7E")
        label, cells = [f"_{name}"] * bool(name), self._cells(rule.cells)
        match rule:
            case MachineLine():
                return _item("NFA", rule.spelling, *label, *self._lists(rule.stretches))
            case PatternLine():
                key = urlsafe_b64encode(rule.spelling.encode()).decode().rstrip("=")
                return _item("Regex", key, *cells)
        pairs, is_all = pairs_in(rule.spelling, self._layout.size), isinstance(rule, AllPairsLine)
        if is_all and pairs != {pair[::-1] for pair in pairs}:
            return None
        key = self._key(lambda *pair: pair in pairs)
        return _item("PairX" if is_all else "Pair", key, *label, *cells)

    def _key(self, allows: Callable[[int, int], bool]) -> str:
        pairs = list(product(self._layout.digits, repeat=2))
        bits = bitset(place for place, pair in enumerate(pairs) if allows(*pair))
        return "".join(BASE64[bits >> start & 63] for start in range(0, len(pairs), 6))

    def _sum(self, own: Sum | WeightedSum) -> str:
        factors = "" if set(own.weights) == {1} else "_=_" + "_".join(map(str, own.weights))
        return _item("Sum", f"{own.total}{factors}", *self._cells(own.cells))

    def _by_clauses(self, rule: Rule, among: Sequence[Rule]) -> Iterator[str]:
        pairs: dict[Callable[[int, int], bool], list[str]] = {}
        for clause in rule.clauses_among(self._layout, among):
            match clause:
                case House():
                    yield _item("AllDifferent", *self._cells(clause.cells))
                case Restriction():
                    yield self.candidates([(clause.cell, clause.digits)])
                case Relation():
                    cells = self._cells([clause.first, clause.second])
                    pairs.setdefault(clause.allows, []).extend(["", *cells])
                case Sum():
                    yield self._sum(clause)
                case _:
                    raise InputError(f"it has no item for the rule {rule.key!r}")
        for allows, groups in pairs.items():
            yield _item("Pair", self._key(allows), f"_{rule.key}", *groups[1:])
