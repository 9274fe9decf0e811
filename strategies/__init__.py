"""The built-in strategies, a folder for each family. They are written as plugins are.

A strategy's file has its lesson and its search, and is compiled if a .pxd stands beside it. In
each folder, `reasons.py` holds what the searches find, and tells it.
"""

import grader.kernel  # noqa: F401  (it decides whether the compiled files are used)

# What each file declares, so that it need be imported only when a solve gets that far.
FOR_ANY_BOARD = {
    "almost_locked.aligned_exclusion": "aligned-pair-exclusion aligned-triple-exclusion",
    "almost_locked.als": "als-xz als-xy-wing als-chain death-blossom",
    "almost_locked.sue_de_coq": "sue-de-coq",
    "basics.intersections": "pointing claiming",
    "basics.subsets": "hidden-pair hidden-triple hidden-quad naked-pair naked-triple naked-quad",
    "basics.direct": "direct-pointing direct-claiming direct-hidden-pair direct-hidden-triple",
    "basics.singles": "full-house hidden-single naked-single",
    "chains.chains": "x-chain xy-chain aic grouped-aic",
    "coloring.coloring": "simple-coloring medusa",
    "fish.fish": "x-wing swordfish jellyfish finned-fish",
    "fish.turbots": "skyscraper two-string-kite turbot-fish empty-rectangle",
    "set_logic.complex_fish": "franken-fish mutant-fish",
    "set_logic.equivalence": "set-equivalence",
    "set_logic.exocet": "exocet",
    "set_logic.fireworks": "fireworks",
    "set_logic.locked_sets": "sk-loop msls",
    "set_logic.tridagon": "tridagon",
    "trials.trials": "nishio forcing-chain dynamic-chain dynamic-chain-plus nested-chain",
    "uniqueness.bug": "bug",
    "uniqueness.rectangles": "unique-rectangle unique-loop hidden-rectangle",
    "wings.remote_pairs": "remote-pair",
    "wings.wings": "xy-wing xyz-wing w-wing wxyz-wing",
}
# These apply to no classic board.
FOR_VARIANTS = {
    "clue_cases.clue_cases": "clue-cases",
    "clues.arrangements": "arrangements blocked-combination",
    "clues.clue_chains": "clue-chain",
    "clues.clue_pairs": "killer-pair clue-pair",
    "clues.needed_digits": "needed-digit",
    "constraints.limits": "clue-limits",
    "lines.lines": "quadruple between-line renban sandwich-distance sandwich-filling",
    "lines.pairings": "order-bounds pairing",
    "parity.parity": "parity polarity",
    "same_digit.same_digit": "same-digit",
    "set_logic.leftovers": "law-of-leftovers",
    "sharing.sharing": "house-combinations",
    "sums.innies": "innies-outies innie-outie-difference cage-splitting",
    "sums.sums": "last-in-sum cage-combinations sum-combinations sum-bounds",
    "totals.totals": "sum-argument count-argument",
}
