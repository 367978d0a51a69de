"""Bad requests get a 4xx with diagnostics, and other sites get nothing."""

import subprocess

import pytest
from serving import CARROTS, JSON, TWD

import twd
from twd.dsl.limits import MAX_BYTES
from twd.web.guard import MAX_BODY


@pytest.mark.parametrize("name", ["expand", "render", "export", "worksheet"])
def test_an_invalid_draft_gets_its_diagnostics(server, name):
    reply = server.post(name, draft=(draft := CARROTS + 'HB "half'))
    assert (reply.status, reply.json()["diagnostics"]) == (422, twd.solve(draft).to_dict()["diagnostics"])


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"{}",
        b"\xff\xfe\xfa",
        b"[" * 50_000,
        b'{"draft": 5}',
        b'{"draft": NaN}',
        b'{"draft": ""}',
        b'{"draft": "HL \\"\\ud800\\" 0 1"}',
        b'{"draft": "HL \\"a\\" 0 1", "\\ud800": 1}',
        b'{"draft": "HL \\"a\\" 0 1", "format": "jpg"}',
        b'{"draft": "HL \\"a\\" 0 1", "output": "figure.png"}',
    ],
    ids=lambda body: ascii(body[:50]),
)
def test_a_bad_body_gets_diagnostics(server, body):
    reply = server.send("POST", "/api/render", body)
    assert reply.status in (400, 422)
    assert reply.json()["diagnostics"][0]["message"]


def test_a_path_is_only_text(server, tmp_path):
    (file := tmp_path / "carrots.twd").write_text(CARROTS)
    assert server.post("solve", draft=str(file)).codes == ["syntax"]
    assert server.get("/static/../app.py").codes == ["not-found"]


def test_an_oversized_body_is_refused_before_it_is_sent(server):
    reply = server.send("POST", "/api/solve", headers=JSON | {"Content-Length": str(MAX_BODY + 1)})
    assert (reply.status, reply.codes) == (413, ["too-large"])


def test_an_oversized_body_of_no_declared_length_is_refused(server):
    reply = server.send("POST", "/api/solve", iter([b" " * (MAX_BODY // 2 + 1)] * 2))
    assert (reply.status, reply.codes) == (413, ["too-large"])


def test_the_limit_is_the_librarys_however_the_text_is_escaped(server):
    padding = (MAX_BYTES - len(CARROTS) - 1) // 2
    assert server.post("solve", draft=f"{CARROTS}#{'é' * padding}").status == 200
    assert server.post("solve", draft=f"{CARROTS}#{'é' * (padding + 1)}").status == 413


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "school.example", "Origin": "https://school.example"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example", "Sec-Fetch-Site": "same-origin"}, 403),
        ({"Host": "[::1"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_only_our_page_and_programs_may_post(server, headers, status):
    assert server.post("solve", headers, draft=CARROTS).status == status


def test_the_page_cannot_be_framed_or_load_from_elsewhere(server):
    policy = server.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert server.get("/docs").status == 404


def test_a_port_in_use_gets_a_message(server):
    run = subprocess.run([TWD, "serve", "--port", str(server.port)], capture_output=True, text=True, timeout=120)
    assert run.returncode == 2
    assert run.stderr.startswith("twd: cannot listen")
