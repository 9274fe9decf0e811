"""What a program can lean on: names, arguments, attributes, flags and record keys.

`python -m tests.surface > tests/stored/VERSION/surface.json` records it for a release.
"""

import inspect
import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout, suppress
from enum import Enum
from pathlib import Path

import grader
from grader import toolkit
from grader.cli import app

ROOT = Path(__file__).parents[1]
INTERNALS = "architecture.md", "kernel.md", "figures.md"
PUZZLE = ".4...1...9......3..87...96.....96...7.6.3.1.2...27.....94...87..2......3...5...1."
ANSWERING = ["grade", "explain", "check", "hint", "count", "inspect"]
COMMANDS = [*app.COMMANDS, "strategies show", "strategies new", "strategies test"]


def arguments(function):
    """Each argument's name, whether it can be given by position, and whether it must be given."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        [p.name, p.kind <= p.POSITIONAL_OR_KEYWORD, p.default is p.empty]
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def callables():
    found = {}
    for module in grader, toolkit:
        for name in module.__all__:
            value, name = getattr(module, name), f"{module.__name__}.{name}"
            is_ours = str(getattr(value, "__module__", "")).startswith("grader")
            is_enum = isinstance(value, type) and issubclass(value, Enum)
            found[name] = arguments(value) if is_ours and not is_enum else []
            for member in dir(value) if is_ours and isinstance(value, type) else ():
                if not member.startswith("_") and not any(
                    hasattr(plain, member) for plain in (str, dict, Exception)
                ):
                    method = getattr(value, member, None)
                    is_method = inspect.isroutine(method) and callable(method)
                    found[f"{name}.{member}"] = arguments(method) if is_method else []
    return found


def shown_in(text):
    """The words of a page's code spans and blocks."""
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`.*?`", text, re.DOTALL))))


def documented():
    """The callables that the manual shows, with the arguments of a class only if it calls it."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    manual = "\n".join(page.read_text() for page in pages if page.name not in INTERNALS)
    shown = shown_in(manual)
    return {
        name: [] if last[0].isupper() and f"{last}(" not in manual else own
        for name, own in callables().items()
        if (last := name.split(".")[-1]) in shown
    }


def printed(*words):
    out = io.StringIO()
    with redirect_stdout(out), redirect_stderr(io.StringIO()), suppress(SystemExit):
        app.main(list(words))
    return out.getvalue()


def flags():
    helps = {command: printed(*command.split(), "--help") for command in COMMANDS}
    flag = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")
    return {command: sorted(set(flag.findall(text))) for command, text in helps.items()}


def record_keys():
    runs = {command: [command, PUZZLE] for command in ANSWERING}
    runs |= {"generate": ["generate", "--seed", "1"], "strategies": ["strategies"]}
    runs |= {"why": ["why", "r3c6=2", PUZZLE], "practice": ["practice", "x-wing", "--seed", "1"]}
    records = {
        command: json.loads(printed(*words, "--format", "jsonl").splitlines()[0])
        for command, words in runs.items()
    }
    return {"step": list(records["hint"]["steps"][0])} | {c: list(r) for c, r in records.items()}


def strategy_names():
    lines = (printed("strategies", "--scale", s, "--format", "jsonl") for s in ("standard", "se"))
    return sorted({json.loads(line)["name"] for text in lines for line in text.splitlines()})


if __name__ == "__main__":
    parts = {"callables": documented, "flags": flags, "record_keys": record_keys}
    lines = [
        f'"{name}": {{\n'
        + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in part().items())
        + "\n}"
        for name, part in parts.items()
    ]
    print("{" + ",\n".join([*lines, f'"strategies": {json.dumps(strategy_names())}']) + "}")
