"""Running the playground and its API on this machine."""

import socket
import sys
from contextlib import suppress
from importlib import metadata
from ipaddress import ip_address
from math import isfinite

from grader.base.errors import OptionError
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList, split_names

LOOPBACK, PORT = "127.0.0.1", 8000


def serve(
    host: str = LOOPBACK,
    port: int = PORT,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    allow_host: NameList = (),
) -> None:
    """Serves until interrupted. Port 0 takes any free one; a request has `timeout` seconds.

    On the loopback address it answers only to its own names, and those in `allow_host`.
    """
    if not (timeout > 0 and isfinite(timeout)):
        raise OptionError(f"the timeout must be a number of seconds above 0, not {timeout}")
    try:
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
        app = application(timeout, version, hosts)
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
