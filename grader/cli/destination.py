"""Where a batch writes, in which format, and what a resumed run must have in common with it."""

import inspect
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from grader.base.catalog import catalog_files
from grader.base.errors import OptionError
from grader.batch.grading import Task
from grader.batch.sources import Sources
from grader.cli.options import Format
from grader.output.packing import PACKERS, PARQUET, PackedFile, is_packed
from grader.output.resumable import ResumableFile
from grader.output.saving import check_target
from grader.readers.inputs import ARGUMENT, STDIN
from grader.solving.ladder import Settings, plugged_in

SUFFIXES = {
    ".jsonl": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".json": Format.JSONL,
    PARQUET: Format.JSONL,
    ".txt": Format.TABLE,
}
# Suffixes that promise a format which no batch writes.
_DOCUMENTS = ".xlsx", ".xls", ".ods", ".tsv", ".html", ".htm", ".pdf", ".xml", ".yaml", ".yml"
_ARCHIVES = ".zip", ".7z", ".zst", ".tar", ".tgz", ".feather", ".arrow", ".pq"


def format_for(path: Path, asked: Format | None = None) -> Format:
    """The format of the records, apart from any compression."""
    suffix = path.suffix.lower()
    if suffix == PARQUET and asked:
        raise OptionError(f"a Parquet file cannot be {asked}; leave out --format")
    if suffix in PACKERS:
        suffix = path.with_suffix("").suffix.lower()
        if suffix == PARQUET:
            raise OptionError("a Parquet file is packed already; name it .parquet")
    if suffix in (*_DOCUMENTS, *_ARCHIVES) and not asked:
        raise OptionError(f"cannot write a {suffix} file; name a .csv, which spreadsheets open")
    return asked or SUFFIXES.get(suffix, Format.CSV)


def output_file(
    path: Path,
    format: Format,
    sources: Sources,
    task: Task,
    wanted: str,
    keys: tuple[str, ...],
) -> ResumableFile:
    """The output file, still unopened. Refuses one that would replace anything that we read."""
    settings = task.settings
    scale = settings.scale_source  # a built-in one is the same scale in every release
    if scale not in catalog_files("scales"):
        scale = _digest([settings.scale_text.encode("utf-8", "backslashreplace")])
    run = {
        "input": _digest(sources.contents()),
        "scale": scale,
        "set of rules": ",".join(sorted(set(sources.variants))),
        "set of strategies": f"{settings.up_to or ''} {','.join(sorted(settings.without))}",
        "plugin": _digest(file.read_bytes() for file in _plugin_files(settings)),
        "filter": wanted,
        "format": format.value,
        "timeout": str(settings.timeout),
    }
    if task != Task(settings):  # checkpoints of `grade` have never named it
        run["command"] = f"{task.kind.__name__} {dict(task.options)}"
    if is_packed(path):
        names = {*sources.inputs, *map(str, sources.files), ARGUMENT, STDIN}
        file: ResumableFile = PackedFile(path, run, sources.has_stream, keys, names)
    else:
        file = ResumableFile(path, run, sources.has_stream)
    sources.refuse_overwriting(file.files, settings_files(settings))
    file.check()
    return file


def check_output(
    path: Path, suffixes: tuple[str, ...], inputs: Sequence[str], settings: Settings | None = None
) -> None:
    """Refuses an output that would replace an input, for commands that write one whole file."""
    Sources(inputs).refuse_overwriting([path], settings_files(settings) if settings else ())
    check_target(path, suffixes)


def settings_files(settings: Settings) -> list[Path]:
    """The scale's file and the plugins', which no output may replace."""
    scale = catalog_files("scales").get(settings.scale_source, Path(settings.scale_source))
    return [file for file in (scale, *_plugin_files(settings)) if file.is_file()]


def _plugin_files(settings: Settings) -> list[Path]:
    """The source files of all plugins, whether given by file, by module or installed."""
    names = [plugin.name for plugin in settings.plugins if plugin.code is not None]
    names += [inspect.getfile(strategy.search) for strategy in plugged_in(settings)]
    return [path for path in map(Path, dict.fromkeys(names)) if path.is_file()]


def _digest(blocks: Iterable[bytes]) -> str:
    digest = sha256()
    for block in blocks:
        digest.update(block)
    return digest.hexdigest()
