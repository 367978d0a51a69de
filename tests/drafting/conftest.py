from threading import Thread

import pytest
from scripted import KEY, Server

from twd.cli.main import main


@pytest.fixture
def server(monkeypatch):
    with Server() as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("TWD_MODEL", "scripted")
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs twd in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return run
