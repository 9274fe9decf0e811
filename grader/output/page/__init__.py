"""One self-contained page that steps through explanations. The playground shares its scripts."""

import re
from collections.abc import Iterable
from pathlib import Path

from grader.output import wording
from grader.output.console import printable
from grader.output.page.scenes import board_data, scene_data, solve_scenes
from grader.reports.explaining import Explanation
from grader.reports.result import Record

FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "\./(.+)";\n', re.MULTILINE)


def page(explanations: Iterable[Explanation]) -> str:
    """The HTML. Its script draws each step from data."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["printable"] = lambda text: printable(text.replace("\n", " "))
    return environment.get_template("page.html").render(
        explanations=list(explanations), wording=wording, walk=_walk, script=_inlined("page.js")
    )


def _walk(explanation: Explanation) -> Record:
    """The board, and the scenes of each path, with the one that was asked for first."""
    position, ways = explanation.position, filter(None, [explanation, explanation.other])
    return {
        "board": position and board_data(position.puzzle),
        "paths": {
            "fewest" if way.fewest else "simplest": scene_data(solve_scenes(way)) for way in ways
        },
        "trouble": [
            printable(text) for text in (wording.summary(explanation), *explanation.warnings)
        ],
    }


def _inlined(name: str, seen: set[str] | None = None) -> str:
    """A module with each that it imports in place of the import, as the page may load nothing."""
    seen = set() if seen is None else seen
    if name in seen:
        return ""
    seen.add(name)
    source = (FOLDER / name).read_text(encoding="utf-8")
    return _IMPORT.sub(lambda match: _inlined(match[1], seen), source)
