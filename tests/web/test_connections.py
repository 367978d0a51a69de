"""A client that goes quiet is dropped, and one that waits for its answer is not."""

import json
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest

SERVER = """
import time
from twd.web.server import serve
from twd.web.settings import Settings

class SlowDrafter:
    def run(self, *_):
        time.sleep(2.5)
        raise __import__("twd").TwdError("thought it over")

settings = Settings(1, seconds_of_silence=1, drafter=SlowDrafter())
serve("127.0.0.1", 0, settings, lambda url: print(url, flush=True))
"""


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", SERVER], cwd=tmp_path_factory.mktemp("server"), **pipes) as process:
        try:
            yield urlsplit(process.stdout.readline().strip()).port
        finally:
            process.terminate()
        assert process.stdout.read() == ""


def head(path, length):
    return (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n"
    )


def all_that_comes_back(port, *pieces):
    """Times out unless the server closes the connection."""
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        for piece in pieces:
            connection.sendall(piece.encode())
            time.sleep(0.1)
        return connection.makefile("rb").read().decode()


def test_a_stalled_upload_is_told_so(port):
    response = all_that_comes_back(port, head("/api/solve", 100), '{"draft"')
    assert response.startswith("HTTP/1.1 408")
    assert json.loads(response.partition("\r\n\r\n")[2])["diagnostics"][0]["code"] == "request-timeout"


@pytest.mark.parametrize("sent", ["", "POST /api/solve HTTP/1.1\r\nHo"])
def test_a_request_that_never_gets_going_is_dropped(port, sent):
    assert all_that_comes_back(port, sent) == ""


def test_an_upload_that_stalls_after_its_refusal_is_dropped(port):
    assert all_that_comes_back(port, head("/api/solve", 10**8), "{", " ").startswith("HTTP/1.1 413")


def test_a_slow_answer_is_waited_for(port):
    body = '{"problem": "Ann has 3."}'
    request = head("/api/ask", len(body)).replace("Host", "Connection: close\r\nHost")
    assert "thought it over" in all_that_comes_back(port, request, body)
