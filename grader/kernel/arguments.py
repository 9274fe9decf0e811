# cython: infer_types=True, nonecheck=False
"""What a search over flat arrays finds: enough to use it in a trial, and to tell it later."""

from typing import Any

from grader.kernel.net import Net, checked


class Argument:
    """Something that removes candidates, once its `truths` have lost what they have lost.

    | `kind`                | `parts`                                                       |
    |-----------------------|---------------------------------------------------------------|
    | locked, cornered      | The truth, then the one that crosses it, if any               |
    | naked, hidden, fish   | The two truths, then the two that cover them                  |
    | clue                  | Which watch it is, its way to tell it, and the grounds        |
    | chain, cycle          | The facts along it                                            |
    | double, cell, region, | The facts that are supposed                                   |
    | contradiction         |                                                               |
    """

    def __init__(self, kind: str, parts: Any, truths: list[int], removes: list[int]) -> None:
        self.kind, self.parts, self.truths, self.removes = kind, parts, truths, removes
        self.rank: tuple[int, ...] = ()  # the lowest is preferred
        self.spared = -1  # a truth whose losses it can do without
        # The rest is for chains and trials.
        self.size = 0
        self.level = 0
        self.source = -1  # the truth whose candidates are the cases
        self.conclusion = -1  # a fact
        self.identity = 0  # equal if they have the same facts in the same order

    def note(self, fact: int) -> None:
        self.identity = (self.identity * 8191 + fact + 2) % 562949953421231

    def __lt__(self, other: "Argument") -> bool:
        return self.rank < other.rank


class NetSearch:
    """A search of whatever position its net is loaded with."""

    def __init__(self, net: Net, level: int) -> None:
        self.net, self.level = checked(net), level

    def search(self) -> list[Argument]:
        """The best first."""
        raise NotImplementedError


class Lemmas:
    """What inner searches found, by position: many suppositions run dry in the same one."""

    def __init__(self, room: int = 40_000) -> None:
        self.room, self.weight = room, 0
        self.recent: dict[object, list[Argument]] = {}
        self.older: dict[object, list[Argument]] = {}

    def found_by(self, search: NetSearch) -> list[Argument]:
        key = search.level, bytes(search.net.options)
        if (found := self.recent.get(key)) is not None:
            return found
        if (found := self.older.get(key)) is None:
            found = _distinct(search.search())
        if self.weight > self.room:
            self.older, self.recent, self.weight = self.recent, {}, 0
        self.weight += len(found) + search.net.cell_count // 81 + 1
        self.recent[key] = found
        return found


def _distinct(arguments: list[Argument]) -> list[Argument]:
    """Those that remove something that no better one does."""
    kept: list[Argument] = []
    removed: set[int] = set()
    for argument in arguments:
        before = len(removed)
        for candidate in argument.removes:
            removed.add(candidate)
        if len(removed) > before:
            kept.append(argument)
    return kept
