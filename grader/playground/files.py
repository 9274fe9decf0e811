"""The files of the playground, by their addresses. Both of its forms serve these."""

import json
from pathlib import Path

import yaml

from grader.authoring.lessons import lessons
from grader.base.catalog import CATALOG, catalog_files
from grader.commands.reading import read
from grader.generator.order import KINDS
from grader.output import page
from grader.puzzle.puzzle import Puzzle
from grader.readers.puzzle_files.layouts import named_layouts
from grader.reports.result import Record
from grader.solving.ladder import ladder_for, read_settings
from grader.writers.puzzle_files import puzzles_yaml

PACKAGE = Path(__file__).parents[1]
WEB = Path(__file__).parent / "web"
_CLASSICS = ("classics", "demo")
_ABOUT_CLUES = ("all-", "ignore-")  # rules that mean nothing on a bare grid
_FAMILIES = {  # by their folders in strategies/
    "basics": "Singles, intersections and subsets",
    "fish": "Fish, and other patterns of one digit",
    "wings": "Wings",
    "uniqueness": "Uniqueness",
    "coloring": "Colouring",
    "chains": "Chains",
    "almost_locked": "Almost locked sets",
    "set_logic": "Set logic",
    "trials": "Trials",
    "sums": "Variants: cages and sums",
    "lines": "Variants: lines",
}


def web_files(scale: str | None = None) -> dict[str, bytes]:
    """Scripts keep their places in the package, so that their imports hold in both."""
    paths = [
        p for folder in (WEB, page.FOLDER) for kind in ("*.js", "*.css") for p in folder.glob(kind)
    ]
    return {
        "index.html": (WEB / "index.html").read_bytes(),
        "menu.json": json.dumps(_menu(scale)).encode(),
    } | {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}


def _menu(scale: str | None) -> Record:
    """What there is to choose from: samples, puzzles to make, and strategies to practise."""
    ladder = ladder_for(read_settings(scale or "standard"))
    folders = {own.name: own.strategy.search.__module__.split(".")[-2] for own in ladder}
    place = {folder: number for number, folder in enumerate(_FAMILIES)}
    taught = sorted(lessons(ladder), key=lambda own: place.get(folders[own.name], len(place)))
    rules = list(yaml.safe_load((CATALOG / "variants.yaml").read_bytes()))
    variants = {
        name.replace("-", " "): next(puzzles_yaml(p for p in read(path) if isinstance(p, Puzzle)))
        for name, path in catalog_files("puzzles").items()
        if name not in _CLASSICS
    }
    return {
        "classics": yaml.safe_load((CATALOG / "graded.yaml").read_bytes()),
        "variants": variants,
        "rules": rules,
        "grid_rules": [name for name in rules if not name.startswith(_ABOUT_CLUES)],
        "kinds": list(KINDS),
        "layouts": list(named_layouts((3, 3))),
        "grades": [grade.name for grade in ladder.scale.grades],
        "lessons": [
            own._asdict() | {"family": _FAMILIES.get(folders[own.name], "Variants: other logic")}
            for own in taught
        ],
    }
