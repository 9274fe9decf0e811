"""One self-contained page that steps through explanations."""

from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grader.output import wording
from grader.output.console import printable
from grader.output.page.drawing import Drawing
from grader.output.page.frames import frames
from grader.reports.explaining import Explanation


def page(explanations: Iterable[Explanation]) -> str:
    """The HTML. Its script draws each step from data, over a board that is drawn here."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: f"{round(value, 4):g}" if isinstance(value, float) else value,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["printable"] = lambda text: printable(text.replace("\n", " "))
    return environment.get_template("page.html").render(
        explanations=list(explanations), wording=wording, frames=frames, Drawing=Drawing
    )
