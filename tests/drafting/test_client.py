import json
import os
import random
import socket
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageFilter
from scripted import HANG, KEY, PROBLEM, RIGHT, Raw, completion, failure, reply


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (failure(429, "slow down"), "rate limit"),
        (failure(401, f"wrong key {KEY[:12]}***"), "check OPENAI_API_KEY"),
        (failure(404, "unknown"), "no such model"),
        (failure(500, f"crashed on Bearer {KEY}\x1b[2J"), "crashed on Bearer [key]"),
        (failure(402, "add credits"), "out of credit"),
        (failure(403, f"no access for {KEY[:12]}***"), "check OPENAI_API_KEY"),
        (Raw(200, {"error": {"code": 502, "message": "upstream died"}}), "upstream died"),
        (Raw(200, {"choices": [{"finish_reason": "error", "error": {"message": "lost the GPU"}}]}), "lost the GPU"),
        (Raw(200, {"choices": [{"message": {"content": None, "refusal": "I cannot help."}}]}), "I cannot help."),
        (completion([{"type": "refusal", "refusal": "Not this one."}]), "Not this one."),
        (completion(""), "empty reply"),
        (completion(None), "empty reply"),
        (completion("<think>hm</think>"), "empty reply"),
        (completion(reply(RIGHT), "length"), "cut off"),
        (completion("a", "content_filter"), "content filter"),
        (Raw(200, {"choices": []}), "no chat completion"),
        (Raw(200, [1]), "no chat completion"),
        (Raw(200, b"<html>"), "no chat completion"),
    ],
)
def test_a_fault_ends_in_one_clear_line(server, command, response, message):
    server.script = [response]
    status, output = command("ask", PROBLEM)
    assert status == 2 and message in output and output.strip().isprintable() and KEY[:12] not in output


def test_a_silent_server_times_out(server, command):
    server.script = [HANG]
    assert command("ask", PROBLEM, "--timeout", 0.1) == (
        2,
        "twd: scripted timed out after 0.1 s; allow more with --timeout\n",
    )


def test_a_passing_rate_limit_is_waited_out(server, command):
    server.script = [failure(429, "slow down"), reply(RIGHT)]
    assert command("ask", PROBLEM)[0] == 0


def test_a_server_that_is_down_is_named_without_its_password(server, command, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/v1")
        status, output = command("ask", PROBLEM)
    assert status == 2 and "cannot reach 127.0.0.1:" in output and "hunter2" not in output


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("TWD_MODEL", "", "pass --model NAME, or set TWD_MODEL"),
        ("OPENAI_BASE_URL", "no address", "must be an address"),
        ("OPENAI_API_KEY", f"{KEY}\né", "a character that no key has"),
    ],
)
def test_a_bad_setting_sends_nothing(server, command, monkeypatch, name, value, message):
    monkeypatch.setenv(name, value)
    status, output = command("ask", PROBLEM)
    assert status == 2 and message in output and KEY not in output and not server.requests


def test_a_local_server_needs_no_key_and_gets_only_the_options_asked_for(server, command, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    server.script = [reply(RIGHT)]
    assert command("ask", PROBLEM, "--temperature", 0)[0] == 0
    assert server.requests[0].keys() == {"model", "messages", "temperature"}


def test_the_key_reaches_the_server_and_no_log_or_file(server, tmp_path):
    server.script = [reply(f"# {KEY}\n{RIGHT}")]
    arguments = ["ask", PROBLEM, "--json", "-o", str(tmp_path / "a.twd")]
    program = Path(sys.executable).with_name("twd")
    done = subprocess.run(
        [program, *arguments], capture_output=True, text=True, env=os.environ | {"OPENAI_LOG": "debug"}
    )
    assert done.returncode == 0 and server.keys == [f"Bearer {KEY}"]
    assert KEY not in done.stdout + done.stderr + (tmp_path / "a.twd").read_text()


@pytest.mark.parametrize(
    "fault", [Raw(200, {"error": "overloaded"}), completion(reply(RIGHT.replace("MORE", "LESS")), "error")]
)
def test_a_failure_under_the_status_200_is_retried(server, command, fault):
    server.script = [fault, reply(RIGHT)]
    status, output = command("ask", PROBLEM)
    assert status == 0 and "12 + 5" in output and "round 1 of 1" in output


def test_content_may_come_in_parts(server, command):
    thinking = {"type": "thinking", "text": "Answer: 99"}
    server.script = [
        completion([thinking, {"type": "text", "text": "Analysis."}, {"type": "text", "text": reply(RIGHT)}])
    ]
    status, output = command("ask", PROBLEM)
    assert status == 0 and "99" not in output


def test_the_token_limit_goes_by_the_name_that_the_server_knows(server, command):
    server.script = [reply(RIGHT)]
    assert command("ask", PROBLEM, "--max-tokens", 500)[0] == 0 and server.requests.pop()["max_tokens"] == 500
    server.script = [failure(400, "Unsupported parameter. Use 'max_completion_tokens' instead."), "No.", reply(RIGHT)]
    assert command("ask", PROBLEM, "--max-tokens", 500)[0] == 0
    limits = [{name: value for name, value in request.items() if "tokens" in name} for request in server.requests]
    assert limits == [{"max_tokens": 500}, *[{"max_completion_tokens": 500}] * 2]


@pytest.mark.parametrize("format", ["webp", "jpeg"])
def test_a_photo_does_not_swell_on_its_way(server, command, format):
    grain = Image.frombytes("RGB", (2048, 1536), random.Random(0).randbytes(2048 * 1536 * 3))
    grain.filter(ImageFilter.GaussianBlur(1.5)).save(photo := Path(f"photo.{format}"), quality=50)
    server.script = [PROBLEM, reply(RIGHT)]
    assert photo.stat().st_size < 500_000 and command("ask", photo)[0] == 0
    assert max(len(json.dumps(request)) for request in server.requests) < 700_000
    sent = b64decode(server.heard(0)["content"][0]["image_url"]["url"].partition(",")[2])
    assert Image.open(BytesIO(sent)).size == grain.size
