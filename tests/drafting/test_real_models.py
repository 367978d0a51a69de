"""Real OCR, and a real server with a real model, which `twd train` first teaches one problem."""

import json
import socket
import subprocess
import sys
import time
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageFilter
from scripted import PROBLEM, RIGHT, has_image, reply

from twd.cli.main import main
from twd.drafting.chat import asked, said
from twd.drafting.instructions import brief_prompt, fenced
from twd.visalg.dataset.pictures import problem_image

pytestmark = pytest.mark.engine


def photograph(text):
    """Tilted, blurred, greyed and compressed."""
    page = Image.open(BytesIO(problem_image(text))).rotate(2, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    page.filter(ImageFilter.GaussianBlur(0.8)).point(lambda shade: 40 + shade * 0.7).save("photo.jpg", quality=60)
    return "photo.jpg"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    chat = {"messages": [asked(brief_prompt(PROBLEM, "macros")), said(fenced(RIGHT))]}
    (folder / "chats.jsonl").write_text(json.dumps(chat))
    model, options = str(folder / "model"), ["--lora", "--steps", "25", "--learning-rate", "2e-3"]
    base = "HuggingFaceTB/SmolLM2-135M-Instruct"
    assert main(["train", str(folder / "chats.jsonl"), "--model", base, "-o", model, *options]) == 0
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        host, port = address = free.getsockname()
    program = Path(sys.executable).with_name("transformers")
    with subprocess.Popen([program, "serve", model, "--host", host, "--port", str(port)]) as process:
        try:
            wait_until_listening(process, address)
            yield model, f"http://{host}:{port}/v1"
        finally:
            process.kill()


def wait_until_listening(process, address):
    for _ in range(1500):
        with socket.socket() as probe:
            if not probe.connect_ex(address):
                return
        assert process.poll() is None, "the server ended"
        time.sleep(0.2)
    pytest.fail("the server never listened")


@pytest.fixture
def local_model(served, monkeypatch):
    monkeypatch.setenv("TWD_MODEL", served[0])
    monkeypatch.setenv("OPENAI_BASE_URL", served[1])
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


def test_from_a_photo_to_a_proved_answer(local_model, command):
    status, output = command("ask", photograph(PROBLEM), "--ocr", "--brief", "--temperature", 0)
    assert status == 0 and PROBLEM in output and "Ben?  17" in output


def test_a_second_round_with_a_figure(local_model, command):
    """The model knows one draft, and that does not fit this problem."""
    status, output = command("ask", "How many pens has Ben?", "--brief", "--temperature", 0, "--rounds", 2, "--json")
    result = json.loads(output)
    assert (status, result["status"], len(result["rounds"])) == (1, "unproved", 2)


def test_a_real_cut_off(local_model, command):
    status, output = command("ask", PROBLEM, "--max-tokens", 3)
    assert status == 2 and "cut off" in output


def test_ocr_reads_chinese_and_sends_no_photo(server, command):
    problem = "小安有12支铅笔。小本的铅笔比小安的铅笔多5支。请算一算小本一共有多少支铅笔"
    server.script = [reply(RIGHT)]
    status, output = command("ask", photograph(problem), "--ocr")
    assert status == 0 and problem in output and not has_image(server.heard(0))


def test_a_blank_photo_costs_no_call(server, command):
    Image.new("L", (300, 100), "white").save("blank.png")
    assert command("ask", "blank.png", "--ocr") == (2, "twd: no text was found in the image\n") and not server.requests
