"""Runs the examples of the README and the docs, each page in order in an empty folder.

A `pycon` block is a doctest. In a `console` block, each `$` line is run and must print what
follows it, where `...` stands for anything. A block with a `title` is written to that file.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def write(title, text):
    Path(title).parent.mkdir(parents=True, exist_ok=True)
    Path(title).write_text(text, encoding="utf-8")


def run_console(text):
    functions = (
        f'sudoku_grader() {{ "{sys.executable}" -P -m grader "$@"; }}\n'
        f'pytest() {{ "{sys.executable}" -m pytest "$@"; }}\n'
    )
    for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, expected = example.replace("\\\n", "").partition("\n")
        done = subprocess.run(
            functions + command.replace("sudoku-grader ", "sudoku_grader "),
            shell=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "80", "PYTHONUTF8": "1"},
            timeout=300,
        )
        shown = f"$ {command}\n{done.stdout}"
        assert "Traceback" not in done.stdout, shown
        if expected.strip():
            assert doctest.OutputChecker().check_output(expected, done.stdout, FLAGS), shown
        else:
            assert done.returncode == 0, shown


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"console", "pycon"} & {kind for kind, _, _ in blocks(page)}],
    ids=lambda page: page.name,
)
def test_examples(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "catalog", tmp_path / "catalog")
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, title, text in blocks(page):
        if title:
            write(title, text)
        elif kind == "console":
            run_console(text)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
