"""`sudoku-grader convert`"""

import sys
from typing import Annotated

import typer
from typer import Option

from grader.base.errors import InputError
from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import ExitCode
from grader.library.converting import Target, convert
from grader.library.reading import read
from grader.output.console import printable
from grader.readers.setters.iss_items import DIVIDER
from grader.solving.registry import find_plugins


def command(
    inputs: options.Inputs,
    to: Annotated[Target, Option("--to", help="The format to write.")] = Target.YAML,
    rules: options.RulesOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """Write each puzzle in another format. What that cannot hold is refused, never dropped."""
    code, divider = ExitCode.ANSWERED, ""
    with results(inputs) as stdout:
        find_plugins(plugin or ())
        for entry in read(*inputs, rules=rules or ()):
            made = convert(entry, to)
            for text in filter(None, [*(f"warning: {own}" for own in made.warnings), made.error]):
                print(printable(str(InputError(text, made.source, made.line))), file=sys.stderr)
            if made.text is None:
                code = ExitCode.UNANSWERED
            else:
                print(divider + made.text, file=stdout, flush=True)
                divider = f"{DIVIDER}\n" * (to is Target.ISS)
    raise typer.Exit(code)
