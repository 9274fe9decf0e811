"""The package as users get it: installed in a clean environment, and run from their own folder."""

import json
import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests.test_docs import blocks

ROOT = Path(__file__).parents[1]
GUIDE = blocks(ROOT / "docs" / "plugins.md")
PUZZLE = next(text.split()[2] for _, _, text in GUIDE if text.startswith("$ echo"))
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*arguments, cwd=None):
    done = subprocess.run(arguments, cwd=cwd, env=CLEAN, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(source, folder):
    venv.create(folder / "venv")
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip_install(scripts, source)
    return scripts


def pip_install(scripts, source):
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "-q", source)


def does_the_main_job(scripts, folder):
    for package in ("strategies", "catalog"):
        (folder / package).mkdir()
        (folder / package / "__init__.py").write_text("raise SystemExit('the wrong package')")
    for command in ([scripts / "sudoku-grader"], [scripts / "python", "-m", "grader"]):
        record = json.loads(run(*command, "grade", PUZZLE, "--format", "jsonl", cwd=folder))
        assert (record["status"], record["grade"]) == ("solved", "expert")
    run(*command, "explain", PUZZLE, "--html", "page.html", cwd=folder)
    assert "<svg" in (folder / "page.html").read_text(encoding="utf-8")
    assert "Example" in run(*command, "strategies", "show", "x-wing", cwd=folder)


def test_a_wheel_and_then_the_guides_plugin_package(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)  # by way of the sdist
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"grader"}
    assert "grader/py.typed" in names
    scripts = installed(wheel, tmp_path)
    does_the_main_job(scripts, tmp_path)

    (package := tmp_path / "package").mkdir()
    for _, title, text in GUIDE:
        if title:
            (package / title).write_text(text, encoding="utf-8")
    pip_install(scripts, package)
    record = run(scripts / "sudoku-grader", "grade", PUZZLE, "--format", "jsonl", cwd=tmp_path)
    assert json.loads(record)["hardest"] == "m-wing"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_from_git(tmp_path):
    does_the_main_job(installed(f"git+{ROOT.as_uri()}", tmp_path), tmp_path)
