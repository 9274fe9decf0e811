"""Every built-in kind of rule, by its key. Importing this module imports them all."""

from importlib import import_module
from pkgutil import iter_modules

from grader.puzzle.rule import Rule
from grader.rules.kinds import RULES, gathered, kind_of, read_kind

__all__ = ["RULES", "gathered", "kind_of", "read_kind"]

_FOLDERS = "whole_grid", "lines", "cages", "cells", "dots", "outside", "custom"

# The order of drawing: shaded areas first, and marks on the borders last. Any other comes after.
_ORDER = """
    diagonal windoku disjoint extra-regions column-indexers row-indexers box-indexers anti-king
    anti-knight anti-taxicab non-consecutive all-black-dots-given all-xv-given every-2x2
    dutch-flatmates connected-digits thermometers palindromes whispers slow-thermometers nabners
    parity-lines entropic-lines modular-lines group-lines lockout-lines sum-lines lunchboxes
    step-lines value-indexers between-lines renbans arrows region-sum-lines zippers
    double-arrows equal-sums sums cages rellik-cages equality-cages counting-circles
    digit-counts distinct-counts same-digits little-killers sandwiches skyscrapers
    hidden-skyscrapers x-sums numbered-rooms no-tied-lines full-ranks candidates pair-lines
    all-pairs-lines pattern-lines state-machines either odd even minimum maximum clones
    quadruples greater-than far-sizedoku white-dots black-dots xv
"""

_modules = [
    import_module(f"grader.rules.{folder}.{module.name}")
    for folder in _FOLDERS
    for module in iter_modules(import_module(f"grader.rules.{folder}").__path__)
    if module.name != "plugins"
]
_kinds = {
    kind.key: kind
    for module in _modules
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Rule) and "key" in vars(kind)
}
RULES.update({key: _kinds[key] for key in _ORDER.split()} | _kinds)
