"""The package as users get it: installed in a clean environment, and run from their own folder."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest

from grader.kernel import COMPILED
from tests.test_docs import blocks

ROOT = Path(__file__).parents[1]
GUIDE = blocks(ROOT / "docs" / "plugins.md")
PUZZLE = next(text.split()[2] for _, _, text in GUIDE if text.startswith("$ echo"))
OUR_OWN = {"PYTHONPATH", "GRADER_BUILD", "GRADER_KERNEL"}


def run(*arguments, cwd=None):
    env = {name: value for name, value in os.environ.items() if name not in OUR_OWN}
    done = subprocess.run(arguments, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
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
    assert "createElementNS" in (folder / "page.html").read_text(encoding="utf-8")
    assert "Example" in run(*command, "strategies", "show", "x-wing", cwd=folder)


def test_a_wheel_and_then_the_guides_plugin_package(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "--outdir", tmp_path, ROOT)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if "/build/" in name]
        archive.extractall(tmp_path / "sdist", filter="data")
    (source,) = (tmp_path / "sdist").iterdir()
    # Our own build is reused only if the sdist has every source of the kernel, unchanged.
    if (ROOT / "build").exists():
        shutil.copytree(ROOT / "build", source / "build")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"grader"}
    assert "grader/py.typed" in names
    scripts = installed(wheel, tmp_path)
    does_the_main_job(scripts, tmp_path)
    if COMPILED:
        assert "none-any" not in wheel.name
        assert "(compiled kernel)" in run(scripts / "sudoku-grader", "--version")

    (package := tmp_path / "package").mkdir()
    for _, title, text in GUIDE:
        if title:
            (package / title).write_text(text, encoding="utf-8")
    pip_install(scripts, package)
    record = run(scripts / "sudoku-grader", "grade", PUZZLE, "--format", "jsonl", cwd=tmp_path)
    assert json.loads(record)["hardest"] == "m-wing"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler there")
def test_from_git_with_no_compiler(tmp_path, monkeypatch):
    for name in ("CC", "CXX"):
        monkeypatch.setenv(name, str(tmp_path / "no-such-compiler"))
    scripts = installed(f"git+{ROOT.as_uri()}", tmp_path)
    does_the_main_job(scripts, tmp_path)
    assert "takes a C compiler" in run(scripts / "sudoku-grader", "--version")
