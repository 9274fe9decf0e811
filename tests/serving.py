"""A real server for the tests, on a free port of the loopback address."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[1]
# Counting its solutions' candidates takes far longer than any test.
ENDLESS = "format: 1\nsize: 25\nrules: {anti-knight: true, non-consecutive: true}\n"


class Server(NamedTuple):
    process: subprocess.Popen
    address: str

    def connect(self):
        return HTTPConnection(self.address.removeprefix("http://").rstrip("/"), timeout=120)

    def send(self, method, path, body=None):
        connection = self.connect()
        connection.request(method, path, body)
        response = connection.getresponse()
        status, content = response.status, response.read()
        connection.close()
        return status, content

    def post(self, command, **body):
        status, content = self.send("POST", f"/api/{command}", json.dumps(body))
        return status, json.loads(content)


@contextmanager
def served(*options):
    """It must stop at Ctrl-C, and have printed nothing but its address."""
    pytest.importorskip("fastapi", reason="the serve extra is not installed")
    command = [sys.executable, "-m", "grader", "serve", "--port", "0", *options]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process, re.search(r"http://\S+", process.stderr.readline())[0])
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1] == ""
        finally:
            process.kill()
