"""How an argument is told: what is added, what is taken away, what is left, and its limits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    DigitSet,
    House,
    Proof,
    Relation,
    Shading,
    bitset,
    capital,
    compact_cells,
    digits_in,
    each,
    listed,
    union,
)

from ..basics.bonds import by_rules
from ..same_digit.colours import SameDigit
from ..set_logic.frames import rectangles
from ..sums.arithmetic import MOST_LISTED, in_a_row, written_out
from .argument import Balance, Group, least_of
from .facts import Limit, Total
from .measures import Measure

_TIMES = {1: "", 2: " twice"}
_AT = {1: "at least", -1: "at most"}


class Term(NamedTuple):
    """Some cells, less some others, taken so many times. Below zero they are taken away."""

    times: int
    cells: CellSet
    less: CellSet
    value: int  # what they come to, or their limit
    by: str


class SumArgument(NamedTuple):
    """The totals leave the parts equal to `total`. At their limits those fall `spare` short."""

    counted: DigitSet  # if any, a cell counts 1 for holding one of these, and otherwise 0
    totals: tuple[Term, ...]
    parts: tuple[Term, ...]
    total: int
    spare: int
    told: "_SumTelling"

    def proof(self, grid: Grid) -> Proof:
        return self.told()


def reason_for(grid: Grid, argument: Balance) -> SumArgument:
    board, measure = grid.board, argument.measure
    totals = [
        Term(times, *_sides(fact.terms), fact.total, _name(board, fact))
        for fact, times in argument.totals
    ]
    parts = [Term(n, *_sides(own.terms), own.least, own.clue) for own, n in argument.limits]
    parts += [
        Term(own.times, own.cells, 0, own.sign * least_of(grid, measure, own), "their candidates")
        for own in argument.groups
    ]
    told = _SumTelling(grid, argument)
    return SumArgument(measure.counted, (*totals,), (*parts,), argument.total, argument.spare, told)


def _sides(terms: Iterable[tuple[int, int]]) -> tuple[CellSet, CellSet]:
    weights = dict(terms)
    return bitset(c for c in weights if weights[c] > 0), bitset(
        c for c in weights if weights[c] < 0
    )


def _name(board: Board, fact: Total) -> str:
    return "an earlier step" if isinstance(fact.source, SameDigit) else fact.source.name


def _signed(items: Iterable[tuple[int, str]]) -> str:
    """a + 2 * b - c"""
    words = [f"{'+-'[n < 0]} {f'{abs(n)} * ' * (abs(n) > 1)}{item}" for n, item in items]
    text = " ".join(words).removeprefix("+ ")
    return f"-{text[2:]}" if text.startswith("- ") else text or "0"


class _Leftover(NamedTuple):
    """What is left over of one limit or group, turned so that it reads best."""

    times: int
    terms: list[tuple[int, int]]
    limit: int
    why: str
    removes: CandidateSet  # from its own cells
    group: Group | None = None


class _SumTelling:
    def __init__(self, grid: Grid, argument: Balance) -> None:
        self._grid, self._argument = grid, argument
        self._names, self._measure = grid.board.names, argument.measure
        # An equation reads best the way round that has the larger totals added.
        made = sum(times * fact.total for fact, times in argument.totals)
        self._way = -1 if (made, sum(group.times for group in argument.groups)) < (0, 0) else 1
        self._used = [(fact, self._way * times) for fact, times in argument.totals]
        total = self._way * argument.total
        self._extras = max(-total, 0), max(total, 0)  # the number on each side of the equation

    def __call__(self) -> Proof:
        grid, argument, board = self._grid, self._argument, self._grid.board
        parts = sorted(self._parts(), key=lambda part: (self._way * part.times < 0, part.terms))
        lines = [*self._totals(1), *self._totals(-1), *self._equal_sides(), *self._left_over(parts)]
        lines += [*self._limits(parts), self._verdict(parts), *self._conclusions(parts)]
        added, taken = self._shaded([(fact.terms, times) for fact, times in self._used])
        plus, minus = self._shaded([(part.terms, self._way * part.times) for part in parts])
        sources = [fact.source for fact, _ in argument.totals]
        text = f"add and take away some totals, so that most cells cancel{self._known_as()}:"
        text = text if self._used else "group the same cells in two ways:"
        if counted := self._measure.counted:
            text = (
                f"Count a cell as 1 if it holds {self._names.digits(counted, 'or')}, and as 0 if "
                f"not, so a whole house counts {counted.bit_count()}. Then {text}"
            )
        return Proof(
            capital(text),
            tuple(each(argument.rests_on(grid) | bitset(self._known_cells()))),
            board.in_cells(plus) & grid.live,
            board.in_cells(minus & ~plus) & grid.live,
            plus | minus,
            lines=tuple(lines),
            learnt=tuple(dict.fromkeys(own for own in sources if isinstance(own, SameDigit))),
            meanings=("the left side", "the right side"),
            shadings=tuple(
                own for own in (Shading("added", added), Shading("taken away", taken)) if own.cells
            ),
            shorthand=self._shorthand(parts),
        )

    def _known_as(self) -> str:
        weights: Counter[Cell] = Counter()
        for fact, times in self._used:
            if isinstance(fact.source, House):
                weights.update(dict.fromkeys(fact.source.cells, times))
        sides = set(_sides(weights.items()))
        if any(sides == {ring.corners, ring.ring} for ring in rectangles(self._grid.board)):
            return " (the houses make Phistomefel's ring)"
        return " (the rule of 45)" * (bool(weights) and self._measure == Measure(9))

    @staticmethod
    def _shaded(items: list[tuple[Iterable[tuple[int, int]], int]]) -> tuple[CellSet, CellSet]:
        sides = [_sides(terms)[:: 1 if times > 0 else -1] for terms, times in items]
        return union(own[0] for own in sides), union(own[1] for own in sides)

    def _sum(self, terms: Iterable[tuple[int, int]]) -> str:
        ordered = sorted(terms, key=lambda term: (term[1] < 0, term[0]))
        return _signed((weight, self._names.cell(cell)) for cell, weight in ordered)

    def _totals(self, sign: int) -> Iterator[str]:
        """Houses of a kind share a line, and so do clues that only add."""
        alike: dict[tuple[bool, str, int], list[Total]] = {}
        for fact, times in self._used:
            if times * sign > 0 and min(weight for _, weight in fact.terms) > 0:
                kind = fact.source.kind if isinstance(fact.source, House) else ""
                alike.setdefault((not kind, kind, abs(times)), []).append(fact)
        for (is_clue, _, times), facts in sorted(alike.items()):
            facts.sort(key=lambda fact: sorted(fact.terms))
            made = sum(fact.total for fact in facts)
            houses = [fact.source for fact in facts if isinstance(fact.source, House)]
            if is_clue:
                what = listed(_name(self._grid.board, fact) for fact in facts)
                how = " + ".join(str(fact.total) for fact in facts)
            else:
                what, how = self._names.houses(houses), f"{len(facts)} * {facts[0].total}"
            how = how if len(facts) > 1 else str(made)
            how = (
                f"{times} * ({how})"
                if times > 1 and len(facts) > 1
                else f"{times} * {how}"
                if times > 1
                else how
            )
            result = f" = {times * made}" * (times > 1 or len(facts) > 1)
            often = _TIMES.get(times, f" {times} times")
            yield f"{'Add' if sign > 0 else 'Take away'} {what}{often}: {how}{result}."

    def _equal_sides(self) -> Iterator[str]:
        """Clues that equate two sums. Cells that simply match share one line."""
        used = sorted(self._used, key=lambda own: sorted(own[0].terms))
        matches = [
            (fact, times)
            for fact, times in used
            if isinstance(fact.source, Relation | SameDigit) and abs(times) == 1
        ]
        if len(matches) > 1:
            added, taken = (
                listed(self._names.cell(fact.terms[::times][side][0]) for fact, times in matches)
                for side in (0, 1)
            )
            means = listed(dict.fromkeys(_name(self._grid.board, fact) for fact, _ in matches))
            yield f"Add {added}, and take away their equals {taken}: 0, by {means}."
            used = [own for own in used if own not in matches]
        for fact, times in used:
            if min(weight for _, weight in fact.terms) < 0:
                sign = 1 if times > 0 else -1
                first, second = (
                    self._sum((cell, abs(w)) for cell, w in fact.terms if w * side > 0)
                    for side in (sign, -sign)
                )
                often = _TIMES.get(abs(times), f" {abs(times)} times")
                yield (
                    f"Add {first} and take away {second}{often and ',' + often}: "
                    f"{times * fact.total}, by {_name(self._grid.board, fact)}."
                )

    def _known_cells(self) -> dict[Cell, int]:
        """The weights of the cells that do not cancel, but whose value is no longer in doubt."""
        weights: dict[int, int] = {}
        for fact, times in self._used:
            for cell, weight in fact.terms:
                weights[cell] = weights.get(cell, 0) + times * weight
        options, split = self._grid.options, self._measure.split
        return {c: w for c, w in sorted(weights.items()) if w and len(split(options[c])) == 1}

    def _left_over(self, parts: list[_Leftover]) -> Iterator[str]:
        """The equation as it comes out, and again if the parts have cells on both its sides."""
        names = self._names
        equation = " = ".join(map(self._side, self._two_sides(parts), self._extras))
        net: Counter[Cell] = Counter()
        for part in parts:
            net.update({cell: self._way * part.times * weight for cell, weight in part.terms})
        plus, minus = self._shaded([(part.terms, part.times) for part in parts])
        both = plus & minus
        if not self._used:
            yield f"Each cell is on the left as often as on the right in {equation}."
            return
        sides = [
            [(w * sign, names.cell(c)) for c, w in sorted(net.items()) if w * sign > 0]
            + [(1, str(extra))] * bool(extra)
            for sign, extra in zip((1, -1), self._extras, strict=True)
        ]
        plain = " = ".join(map(_signed, sides)) if both else equation
        made = sum(times * fact.total for fact, times in self._used)
        if known := listed(self._known_parts()):
            yield f"That comes to {made}, of which {known}. That leaves {plain}."
        else:
            yield f"That leaves {plain}."
        if both:
            yield f"Add and take away {names.cells(both)}, to suit the limits below: {equation}."

    def _known_parts(self) -> Iterator[str]:
        """r1c1 + 2 * r1c2 makes 13 (5+2*4)"""
        measure, options, known = self._measure, self._grid.options, self._known_cells()
        terms = sorted(known.items(), key=lambda term: term[1] < 0)
        terms = [(cell, weight) for cell, weight in terms if measure.value(options[cell])]
        if terms:
            made = written_out([(weight, measure.value(options[cell])) for cell, weight in terms])
            yield f"{self._sum(terms)} is known to be {made}"
        if len(terms) < len(known):
            yield f"cells with no {self._names.digits(measure.counted, 'or')} make 0"

    def _parts(self) -> Iterator[_Leftover]:
        for limit, times in self._argument.limits:
            sign = 1 if any(weight > 0 for _, weight in limit.terms) else -1
            terms = [(cell, sign * weight) for cell, weight in sorted(limit.terms)]
            yield _Leftover(
                sign * times,
                terms,
                sign * limit.least,
                self._by_clue(limit),
                self._argument.past_limit(self._grid, limit, times),
            )
        for group in self._argument.groups:
            yield self._group_part(group)

    def _by_clue(self, limit: Limit) -> str:
        """The clue behind a limit, and the ways to fill it that show the limit."""
        grid, names = self._grid, self._names
        places = [n for n, cell in enumerate(limit.cells) if grid.digit_sets[cell]]
        cells = in_a_row([names.cell(limit.cells[n]) for n in places])
        ways = [
            in_a_row(["/".join(map(names.digit, digits_in(case[n]))) for n in places])
            for made, case in limit.cases
            if self._measure.counted or made == limit.least
        ]
        if not self._measure.counted:
            return f", by {limit.clue}: at best {cells} is {ways[0]}"
        if len(ways) > MOST_LISTED:
            return f", or {limit.clue} could not be filled"
        return f", by {limit.clue}: {cells} can only be {listed(ways, 'or')}"

    def _group_part(self, group: Group) -> _Leftover:
        measure, options = self._measure, group.options(self._grid)
        digits = measure.extreme(options, group.sign)
        apart = sum(measure.of(measure.extreme([own], group.sign)) for own in options)
        why = ""
        if measure.of(digits) != apart:
            why = ", as they see each other"
            if measure.counted:
                why += f" (at best they are {self._names.digits(digits)})"
            else:
                why = f" ({'+'.join(map(str, digits_in(digits)[:: group.sign]))}){why}"
        elif len(options) > 1 and not measure.counted:
            ends = (measure.of(measure.extreme([own], group.sign)) for own in options)
            why = f" ({'+'.join(map(str, ends))})"
        terms = [(cell, 1) for cell in each(group.cells)]
        return _Leftover(
            group.times,
            terms,
            measure.of(digits),
            why,
            self._argument.past_group(self._grid, group),
            group,
        )

    def _limits(self, parts: list[_Leftover]) -> Iterator[str]:
        plain = []
        for times, terms, limit, why, *_ in parts:
            claim = f"{self._sum(terms)} is {_AT[1 if times > 0 else -1]} {limit}"
            if why:
                yield f"{claim}{why}."
            elif limit:
                plain.append(claim)
        if plain:
            yield f"By the candidates, {listed(plain)}."

    def _verdict(self, parts: list[_Leftover]) -> str:
        spare, claims = self._argument.spare, []
        for name, side, extra in zip(
            ("left", "right"), self._two_sides(parts), self._extras, strict=True
        ):
            items = [(abs(part.times), part.limit) for part in side if part.limit]
            items += [(1, extra)] * bool(extra)
            made = sum(times * value for times, value in items)
            sums = _signed((n if value > 0 else -n, str(abs(value))) for n, value in items)
            if side:
                value = str(made) if sums == str(made) or not items else f"{sums} = {made}"
                claims.append(f"the {name} side is {_AT[1 if side[0].times > 0 else -1]} {value}")
        text = f"So {listed(claims)}."
        return f"{text} That leaves {spare or 'nothing'} to spare."

    def _two_sides(self, parts: list[_Leftover]) -> list[list[_Leftover]]:
        return [[own for own in parts if own.times * self._way * sign > 0] for sign in (1, -1)]

    def _side(self, parts: list[_Leftover], extra: int) -> str:
        items = [
            (
                abs(times),
                f"({self._sum(terms)})"
                if len(terms) > 1 and (len(parts) > 1 or abs(times) > 1)
                else self._sum(terms),
            )
            for times, terms, *_ in parts
        ]
        return _signed(items + [(1, str(extra))] * bool(extra))

    def _conclusions(self, parts: list[_Leftover]) -> Iterator[str]:
        """How far each part can go from its limit, and what that rules out."""
        grid, names, done = self._grid, self._names, 0
        for part in parts:
            claims = []
            if new := part.removes & ~done:
                claims.append(f"That rules out {names.candidates(new)}.")
                done |= new
            needed = self._argument.needed(grid, part.group) if part.group else 0
            cells = bitset(cell for cell, _ in part.terms)
            spots = {digit: grid.board.spots(cells, digit) & grid.live for digit in each(needed)}
            if digits := bitset(d for d, own in spots.items() if grid.victims(own) & ~done):
                seen = union(grid.victims(spots[digit]) for digit in each(digits))
                by = by_rules(grid, [spots[digit] for digit in each(digits)], seen & ~done)
                claims.append(
                    f"They must include {names.digits(digits)}, which rules out "
                    f"{names.candidates(seen & ~done)}{by}."
                )
                done |= seen
            if claims:
                yield " ".join([self._reach(part), *claims])

    def _reach(self, part: _Leftover) -> str:
        times, sign = abs(part.times), 1 if part.times > 0 else -1
        give = self._argument.spare // times
        subject = self._sum(part.terms)
        if times > 1 and self._argument.spare:
            subject += f", which counts{_TIMES.get(times, f' {times} times')},"
        return f"Then {subject} is {_AT[-sign] if give else 'exactly'} {part.limit + sign * give}."

    def _shorthand(self, parts: list[_Leftover]) -> str:
        board, argument = self._grid.board, self._argument
        ordered = sorted(self._used, key=lambda own: own[1] < 0)
        start = _signed((times, _name(board, fact).removeprefix("the ")) for fact, times in ordered)
        sides = self._shaded([(part.terms, self._way * part.times) for part in parts])
        left = " - ".join(compact_cells(board, cells) or "0" for cells in sides).removesuffix(
            " - 0"
        )
        return f"{start}: {left}, {argument.spare} to spare"
