"""Builds the playground as a folder for any web host: python -m grader.playground.static_site"""

import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import grader
from grader.output.saving import replacing, save
from grader.playground.files import PACKAGE, web_files

# All that a request can import. Where one has compiled parts, it also runs without them.
LIBRARIES = ("attrs", "charset-normalizer", "defusedxml", "PyYAML")
# Not every host knows that .mjs is JavaScript.
_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
    "package.json": "package.json",  # its version, licence and source
}


def build(site: Path, pyodide: Path) -> None:
    """`pyodide` is the folder of its npm package."""
    files = web_files()
    files["index.html"] = files["index.html"].replace(b'engine="server"', b'engine="worker"')
    files |= {f"pyodide/{ours}": (pyodide / name).read_bytes() for name, ours in _PYODIDE.items()}
    for address, content in files.items():
        (site / address).parent.mkdir(parents=True, exist_ok=True)
        save(site / address, content)
    with (
        replacing(site / "engine.zip") as file,
        ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as engine,
    ):
        for name, path in sorted(_engine_files()):
            engine.write(path, name)


def _engine_files() -> Iterator[tuple[str, Path]]:
    """The package as a pure wheel lays it out, and its libraries with their licences."""
    folders = {"grader": PACKAGE}
    for beside in grader.__path__[1:]:  # in a checkout
        folders |= {f"grader/{name}": Path(beside, name) for name in ("strategies", "catalog")}
    for name, folder in folders.items():
        for path in (*folder.rglob("*.py"), *folder.rglob("*.yaml")):
            yield f"{name}/{path.relative_to(folder).as_posix()}", path
    for library in LIBRARIES:
        for file in metadata.files(library) or ():
            if file.suffix not in (".pyc", ".so", ".pyd") and ".." not in file.parts:
                yield file.as_posix(), Path(file.locate())


if __name__ == "__main__":
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "site")
    build(folder, Path("node_modules", "pyodide"))
    print(f"Wrote {folder}. To try it: python3 -m http.server --bind 127.0.0.1 -d {folder}")
