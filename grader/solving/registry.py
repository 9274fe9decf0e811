"""Finds and loads strategies. The built-in ones arrive by the same route as anyone else's."""

import os
import pkgutil
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from attrs import evolve, frozen

from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import PluginError
from grader.base.watchdog import within_time
from grader.solving.strategy import Search, Strategy, declared_by

ENTRY_POINT_GROUP = "sudoku_grader.strategies"
MAX_SECONDS_TO_LOAD = 30.0
_BUILT_IN = "grader.strategies"


@frozen
class Plugin:
    """Where some strategies come from, in a form that can be sent to a worker."""

    name: str  # a file's path, `module`, or `module:function`
    code: bytes | None = None  # a file's text travels along, so a worker needs no copy
    function: Search | None = None


def find_plugin(where: str | os.PathLike[str] | Search) -> Plugin:
    """A plugin from a file's path, a module's name, or a declared function itself."""
    if callable(where):
        return Plugin(getattr(where, "__name__", repr(where)), function=where)
    name = os.fspath(where)
    if not (name.endswith(".py") or os.sep in name or "/" in name):
        beside = f"{name.replace('-', '_')}.py"  # the current folder is not on a command's path
        if not os.path.isfile(beside):  # noqa: PTH113  (Path raises on a name that is too long)
            return Plugin(name)
        name = beside
    try:
        return Plugin(name, Path(name).read_bytes())
    except OSError as error:
        raise PluginError(f"cannot open the plugin {name}: {error.strerror}") from None


@lru_cache(maxsize=16)
def load_strategies(plugins: tuple[Plugin, ...] = ()) -> Mapping[str, Strategy]:
    """The installed strategies and those of these plugins, by name."""
    strategies: dict[str, Strategy] = {}
    seen: set[Strategy] = set()
    for plugin in dict.fromkeys((*_installed(), *plugins)):
        origin = "" if plugin.name == _BUILT_IN else plugin.name
        for new in _load(plugin):
            if new in seen:  # imported from another plugin, not declared again
                continue
            seen.add(new)
            if old := strategies.get(new.name):
                owner = f"the plugin {old.origin}" if old.origin else "a built-in strategy"
                raise PluginError(f"the plugin {origin} takes the name {new.name!r} of {owner}")
            strategies[new.name] = evolve(new, origin=origin)
    return strategies


def declared_names(plugins: Iterable[Plugin]) -> list[str]:
    """The strategies that these plugins add, less any built-in ones that they import."""
    built_in = _load(Plugin(_BUILT_IN))
    return [new.name for plugin in plugins for new in _load(plugin) if new not in built_in]


@cache
def _installed() -> list[Plugin]:
    # A checkout that was never installed has no entry point of its own.
    others = {point.value for point in entry_points(group=ENTRY_POINT_GROUP)} - {_BUILT_IN}
    return [Plugin(name) for name in (_BUILT_IN, *sorted(others))]


@lru_cache(maxsize=32)
def _load(plugin: Plugin) -> list[Strategy]:
    try:
        functions = _functions(plugin) if plugin.name == _BUILT_IN else _in_time(plugin)
        found = [new for function in functions for new in declared_by(function)]
    except (Exception, SystemExit) as error:
        raise PluginError(f"the plugin {plugin.name} failed to load: {describe(error)}") from error
    if not found:
        raise PluginError(f"the plugin {plugin.name} declares no strategy with @strategy(...)")
    return found


def _in_time(plugin: Plugin) -> Iterable[object]:
    try:
        with time_limit(MAX_SECONDS_TO_LOAD):
            return within_time(lambda: _functions(plugin))
    except OutOfTimeError:
        raise PluginError(f"it was still running after {MAX_SECONDS_TO_LOAD:g} s") from None


def _functions(plugin: Plugin) -> Iterable[object]:
    if plugin.function:
        return [plugin.function]
    if plugin.code is not None:
        module = ModuleType(f"sudoku_grader_plugin_{abs(hash(plugin)):x}")
        module.__file__ = plugin.name
        sys.modules[module.__name__] = module  # dataclasses look their module up
        exec(compile(plugin.code, plugin.name, "exec"), vars(module))
        return vars(module).values()
    found = pkgutil.resolve_name(plugin.name)
    if not isinstance(found, ModuleType):
        return [found]
    return [value for module in _with_submodules(found) for value in vars(module).values()]


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for info in pkgutil.iter_modules(getattr(module, "__path__", ())):
        if not info.name.startswith("_"):
            yield from _with_submodules(import_module(f"{module.__name__}.{info.name}"))


def describe(error: BaseException) -> str:
    """A plugin's exception in one line, with the last place in the author's own code."""
    ours = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<")
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    kind = "" if isinstance(error, PluginError) else f"{type(error).__name__}: "
    return f"{kind}{error}{place}"
