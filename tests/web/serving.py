"""Starts a real `twd serve` on a free loopback port, and talks to it."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

TWD = str(Path(sys.executable).with_name("twd"))
EXAMPLES = {path.stem: path.read_text("utf-8") for path in (Path(__file__).parents[2] / "examples").glob("*.twd")}
CARROTS = EXAMPLES["carrots"]
FLOATING = CARROTS.replace("S 1 0 33", "S 1 0 31")
JSON = {"Content-Type": "application/json"}


def tripled(amount):
    return f'AMOUNT "Ann" {amount}\nTIMES "Ben" 3 "Ann"\nASK "Ben"'


class Reply(NamedTuple):
    status: int
    headers: object
    content: bytes

    def json(self):
        return json.loads(self.content)

    @property
    def codes(self):
        return [diagnostic["code"] for diagnostic in self.json()["diagnostics"]]


class Server(NamedTuple):
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def send(self, method, path, body=None, headers=JSON):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path):
        return self.send("GET", path)

    def post(self, name, headers=None, **fields):
        return self.send("POST", f"/api/{name}", json.dumps(fields), JSON | (headers or {}))


@contextmanager
def serving(*arguments, **variables):
    """Also asserts that the server logs nothing, and that Ctrl-C ends it."""
    command = [TWD, "serve", "--port", "0", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | {"TWD_MODEL": ""} | variables, **pipes) as process:
        try:
            announced = re.search(r"http://127\.0\.0\.1:(\d+)/", first := process.stdout.readline())
            assert announced, first
            yield Server(int(announced[1]))
            process.send_signal(signal.SIGINT)
            assert (log := process.communicate(timeout=60)[0]) == "", log
        finally:
            process.kill()
