"""Finds and loads strategies: a plugin's at once, and a built-in one when it is asked for."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import Any

from attrs import evolve, frozen

from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import PluginError
from grader.base.faults import describe as describe
from grader.base.installed import installed_modules
from grader.base.watchdog import within_time
from grader.solving.strategy import Search, Strategy, declared_by

ENTRY_POINT_GROUP = "sudoku_grader.strategies"
MAX_SECONDS_TO_LOAD = 30.0
_BUILT_IN = "grader.strategies"
_INDEX = import_module(_BUILT_IN)
_HOMES = {
    name: home
    for home, names in (_INDEX.FOR_ANY_BOARD | _INDEX.FOR_VARIANTS).items()
    for name in names.split()
}


@frozen
class Plugin:
    """Where some strategies come from, in a form that can be sent to a worker."""

    name: str  # a file's path, `module`, or `module:function`
    code: bytes | None = None  # a file's text travels along, so a worker needs no copy
    function: Search | None = None


Where = str | os.PathLike[str] | Callable[..., Any]  # a file, a module, or a declared function
Plugins = Where | Iterable[Where]


def find_plugins(plugins: Plugins) -> tuple[Plugin, ...]:
    """These plugins, loaded. From now on, puzzle files may use the rules that they declare."""
    if isinstance(plugins, str | os.PathLike) or callable(plugins):
        plugins = [plugins]
    found = tuple(map(find_plugin, plugins))
    owners: dict[str, tuple[object, Plugin]] = {}
    for plugin in found:
        for function in filter(_is_rule, _declared(plugin)):
            from grader.rules.custom.plugins import plug_in

            other, owner = owners.setdefault(key := plug_in(function), (function, plugin))
            if other is not function:
                raise PluginError(f"the plugins {owner.name} and {plugin.name} both declare {key}")
    return found


def find_plugin(where: Where) -> Plugin:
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


class Strategies(Mapping[str, Strategy]):
    """The built-in strategies and some plugins', by name."""

    def __init__(self, plugged: Mapping[str, Strategy]) -> None:
        self.plugged = plugged

    def __getitem__(self, name: str) -> Strategy:
        return self.plugged.get(name) or _built_in(_HOMES[name])[name]

    def __contains__(self, name: object) -> bool:
        return name in _HOMES or name in self.plugged

    def __iter__(self) -> Iterator[str]:
        return iter([*_HOMES, *self.plugged])

    def __len__(self) -> int:
        return len(_HOMES) + len(self.plugged)


def is_for_variants(name: str) -> bool:
    """Whether a strategy is known, without loading it, to apply to no classic board."""
    return _HOMES.get(name) in _INDEX.FOR_VARIANTS


@lru_cache(maxsize=16)
def load_strategies(plugins: tuple[Plugin, ...] = ()) -> Strategies:
    """The installed strategies and those of these plugins."""
    plugged: dict[str, Strategy] = {}
    seen: set[Strategy] = set()
    for plugin in dict.fromkeys((*_installed(), *plugins)):
        for new in _load(plugin):
            if new in seen:  # imported from another plugin, not declared again
                continue
            seen.add(new)
            if (old := plugged.get(new.name)) or new.name in _HOMES:
                owner = f"the plugin {old.origin}" if old else "a built-in strategy"
                raise PluginError(
                    f"the plugin {plugin.name} takes the name {new.name!r} of {owner}"
                )
            plugged[new.name] = evolve(new, origin=plugin.name)
    return Strategies(plugged)


def declared_names(plugins: Iterable[Plugin]) -> list[str]:
    return [new.name for plugin in plugins for new in _load(plugin)]


@cache
def _built_in(home: str) -> dict[str, Strategy]:
    functions = vars(import_module(f"{_BUILT_IN}.{home}")).values()
    return {new.name: new for function in functions for new in declared_by(function)}


@cache
def _installed() -> list[Plugin]:
    return [Plugin(name) for name in installed_modules(ENTRY_POINT_GROUP)]


def _load(plugin: Plugin) -> list[Strategy]:
    """The strategies that a plugin adds, less any built-in ones that it imports."""
    declared = (new for function in _declared(plugin) for new in declared_by(function))
    return [new for new in declared if new is not Strategies({}).get(new.name)]


@lru_cache(maxsize=32)
def _declared(plugin: Plugin) -> list[Any]:
    """The functions that a plugin declares, as strategies or as rules."""
    try:
        functions = _in_time(plugin)
        found = [function for function in functions if declared_by(function) or _is_rule(function)]
    except (Exception, SystemExit) as error:
        raise PluginError(f"the plugin {plugin.name} failed to load: {describe(error)}") from error
    if not found:
        raise PluginError(
            f"the plugin {plugin.name} declares no strategy with @strategy(...),"
            " and no rule with @rule(...)"
        )
    return found


def _is_rule(function: object) -> bool:
    return isfunction(function) and hasattr(function, "__sudoku_rule__")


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
    from pkgutil import resolve_name

    found = resolve_name(plugin.name)
    if not isinstance(found, ModuleType):
        return [found]
    return [value for module in _with_submodules(found) for value in vars(module).values()]


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    from pkgutil import iter_modules

    yield module
    for info in iter_modules(getattr(module, "__path__", ())):
        if not info.name.startswith("_"):
            yield from _with_submodules(import_module(f"{module.__name__}.{info.name}"))
