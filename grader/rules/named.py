"""The variants that `--rules` can name."""

from attrs import evolve

from grader.base.catalog import CATALOG
from grader.base.errors import OptionError
from grader.base.words import unknown
from grader.base.yamlnodes import document
from grader.puzzle.puzzle import Puzzle
from grader.rules.moves import AntiKing, AntiKnight, NonConsecutive


def check_variants(names: tuple[str, ...]) -> None:
    """Raises OptionError for a name that the catalog lacks."""
    variants = document((CATALOG / "variants.yaml").read_text(), "variants.yaml").fields()
    for name in names:
        if name not in variants:
            raise OptionError(unknown("variant", name, variants))


def with_variants(puzzle: Puzzle, names: tuple[str, ...]) -> Puzzle:
    """The puzzle under these variants as well. Raises InputError if one does not fit it."""
    variants = document((CATALOG / "variants.yaml").read_text(), "variants.yaml").fields()
    known = {rule.key: rule for rule in (AntiKing, AntiKnight, NonConsecutive)}
    rules = [known[key]() for name in names for key in variants[name].fields()]
    return evolve(puzzle, rules=tuple(dict.fromkeys((*puzzle.rules, *rules))))
