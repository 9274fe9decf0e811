"""Running the playground and its API on this machine."""

import os
import socket
import sys
from contextlib import suppress
from importlib import metadata
from ipaddress import ip_address
from math import isfinite
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from attrs import field, frozen

from grader.base.errors import OptionError
from grader.commands.library import standalone
from grader.commands.requests import Option
from grader.output.saving import save
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList, read_settings, split_names

LOOPBACK, PORT = "127.0.0.1", 8000


@frozen(slots=False)
class ServeRequest:
    """Serve the playground and a JSON API, until interrupted."""

    host: Annotated[str, Option("0.0.0.0 lets other machines in.", "ADDRESS")] = LOOPBACK
    port: Annotated[int, Option("0 takes any free port.", "N")] = PORT
    timeout: Annotated[float, Option("The most that one request may take.", "SECONDS")] = field(
        default=DEFAULT_TIMEOUT, kw_only=True
    )
    allow_host: Annotated[
        NameList, Option("Names to answer to, beside its own.", "NAME,...", many=True)
    ] = field(default=(), kw_only=True)
    scale: Annotated[
        str | os.PathLike[str] | None, Option("For requests that name no scale.", "NAME|FILE")
    ] = field(default=None, kw_only=True)

    def answer(self) -> None:
        if self.scale is None:
            return _serve(self.host, self.port, self.timeout, self.allow_host, None)
        # Workers read a copy, so that to edit or move the file does not disturb the server.
        with TemporaryDirectory() as folder:
            save(copy := Path(folder, "scale.yaml"), read_settings(self.scale).scale_text.encode())
            return _serve(self.host, self.port, self.timeout, self.allow_host, str(copy))


serve = standalone("serve", ServeRequest)


def _serve(host: str, port: int, timeout: float, allow_host: NameList, scale: str | None) -> None:
    if not (timeout > 0 and isfinite(timeout)):
        raise OptionError(f"the timeout must be a number of seconds above 0, not {timeout}")
    try:
        from grader.playground.answers import Service
        from grader.playground.api import Server, application
    except ModuleNotFoundError as error:
        cause = f'serve needs {error.name}: run pip install ".[serve]" in a clone'
        raise OptionError(cause) from None
    version = "unreleased"
    with suppress(metadata.PackageNotFoundError):
        version = metadata.version("sudoku-grader")
    with _listener(host, port) as listener:
        name, port = listener.getsockname()[:2]
        hosts = [own.lower() for own in split_names(allow_host)]
        if hosts or ip_address(name).is_loopback:
            hosts += ["localhost", LOOPBACK, "::1", name, host.lower()]
        app = application(Service(timeout, scale), version, hosts)
        address = f"http://{f'[{name}]' if ':' in name else name}:{port}/"
        print(f"The playground is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        Server(app).run([listener])


def _listener(host: str, port: int) -> socket.socket:
    if not host:  # to a socket, that would mean every address
        raise OptionError("the host is empty")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise OptionError(f"cannot listen on {host}, port {port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms
    return listener
