"""The kernel's searches, which the built-in strategies call with `grid.flat`.

They return plain numbers and sets: a house or a group is its index in the board's list.
"""

from grader.kernel.almost_locked import AlmostLockedSets, LooseSets
from grader.kernel.colors import clusters
from grader.kernel.covers import Covers, Halves, Shortages, Sides, tight_crossings
from grader.kernel.deadly import confining_house, grave_surplus, hidden_with, naked_with
from grader.kernel.digits import Arms, Placements
from grader.kernel.links import LinkGraph
from grader.kernel.loops import Rectangles, WholeLoops
from grader.kernel.set_chains import SetChains
from grader.kernel.singles import Among
from grader.kernel.subsets import Subsets, choose
from grader.kernel.sue_de_coq import sue_de_coqs
from grader.kernel.wings import pivot_wings, twin_cells, w_wings, wxyz_wings

__all__ = [
    "AlmostLockedSets",
    "Among",
    "Arms",
    "Covers",
    "Halves",
    "LinkGraph",
    "LooseSets",
    "Placements",
    "Rectangles",
    "SetChains",
    "Shortages",
    "Sides",
    "Subsets",
    "WholeLoops",
    "choose",
    "clusters",
    "confining_house",
    "grave_surplus",
    "hidden_with",
    "naked_with",
    "pivot_wings",
    "sue_de_coqs",
    "tight_crossings",
    "twin_cells",
    "w_wings",
    "wxyz_wings",
]
