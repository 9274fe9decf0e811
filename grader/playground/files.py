"""The files of the playground, by their addresses. Both of its forms serve these."""

import json
from pathlib import Path

import yaml

from grader.authoring.lessons import lessons
from grader.base.catalog import CATALOG, catalog_files
from grader.commands.reading import read
from grader.output import page
from grader.puzzle.puzzle import Puzzle
from grader.reports.result import Record
from grader.solving.ladder import ladder_for, read_settings
from grader.writers.puzzle_files import puzzles_yaml

PACKAGE = Path(__file__).parents[1]
WEB = Path(__file__).parent / "web"
_CLASSICS = ("classics", "demo")


def web_files() -> dict[str, bytes]:
    """Scripts keep their places in the package, so that their imports hold in both."""
    paths = [
        p for folder in (WEB, page.FOLDER) for kind in ("*.js", "*.css") for p in folder.glob(kind)
    ]
    return {
        "index.html": (WEB / "index.html").read_bytes(),
        "menu.json": json.dumps(_menu()).encode(),
    } | {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}


def _menu() -> Record:
    """What there is to choose from: samples, rules to add, and strategies to practise."""
    variants = {
        name.replace("-", " "): next(puzzles_yaml(p for p in read(path) if isinstance(p, Puzzle)))
        for name, path in catalog_files("puzzles").items()
        if name not in _CLASSICS
    }
    return {
        "classics": yaml.safe_load((CATALOG / "graded.yaml").read_bytes()),
        "variants": variants,
        "rules": list(yaml.safe_load((CATALOG / "variants.yaml").read_bytes())),
        "lessons": [lesson._asdict() for lesson in lessons(ladder_for(read_settings()))],
    }
