"""Makes a terminal command of a function, from its options and those of its request."""

import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from enum import Enum
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import click

from grader.batch.sources import Sources
from grader.commands.requests import Parameter, parameters

INTERRUPTED = 130


def command(name: str, function: Callable[..., int | None], kind: Any = click.Command) -> Any:
    """The function takes a request, standard output and its own options, and gives an exit code.

    Meanwhile `sys.stdout` is standard error, so that what a plugin prints is not among the results.
    """
    request = inspect.signature(function).parameters["request"].annotation
    asked, own = list(parameters(request, "terminal")), list(parameters(function, "terminal"))

    def run(**given: Any) -> None:
        context, stdout = click.get_current_context(), sys.stdout
        if below := context.invoked_subcommand:
            if any(context.get_parameter_source(key) is _TYPED for key in given):
                raise click.UsageError(f"put the options after `{name} {below}`, not before it")
            return
        with redirect_stdout(sys.stderr):
            try:
                made = request(**{each.name: given.pop(each.name) for each in asked})
                Sources(list(given.get("inputs", ()))).refuse_appending(stdout)
                context.exit(function(made, stdout, **given) or 0)
            except KeyboardInterrupt:  # or Click would exit with 1, which means "needs guessing"
                context.exit(INTERRUPTED)

    every = [*asked, *own]
    every.sort(key=lambda each: not each.option.is_argument)
    words = inspect.getdoc(function) or inspect.getdoc(request)
    return kind(name, callback=run, params=[*map(_parameter, every)], help=words)


_TYPED = click.core.ParameterSource.COMMANDLINE


def _parameter(own: Parameter) -> click.Parameter:
    option, kind = own.option, _type(own.type)
    if option.is_argument:
        count, metavar = -1 if option.many else 1, option.metavar
        return click.Argument([own.name], nargs=count, required=own.is_required, metavar=metavar)
    flags = option.flags or (f"--{own.name.replace('_', '-')}",)
    settings: dict[str, Any] = {"required": True}
    if not own.is_required:
        # A script may start workers only under a guard, so the library's `jobs` is 1.
        default = None if own.name == "jobs" else own.default
        default = default.value if isinstance(default, Enum) else default
        settings = {"default": default, "show_default": bool(default)}
    if kind is bool:
        flag = f"{flags[0]}/--no-{flags[0][2:]}" if own.default else flags[0]
        return click.Option([flag, own.name], is_flag=True, help=option.help, **settings)
    settings |= {"type": kind, "multiple": option.many, "metavar": option.metavar}
    return click.Option([*flags, own.name], help=option.help, **settings)


def _type(hint: Any) -> Any:
    """The Click type for an annotation. Of a union, the first member decides."""
    kind = next(iter(get_args(hint)), hint)
    if get_origin(hint) is Literal:
        return type(kind)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return click.Choice(kind, case_sensitive=False)
    if kind is Path:
        return click.Path(path_type=Path, readable=False)
    return kind if kind in (bool, int, float) else str
