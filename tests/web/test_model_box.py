"""`/api/ask` and its box on the page, against a scripted model on loopback."""

import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event, Semaphore, Thread

import pytest
from playwright.sync_api import expect
from serving import CARROTS, serving

import twd
from twd.web import responses
from twd.web.ask_route import MOST_AT_ONCE

sys.path.append(str(Path(__file__).parents[1] / "drafting"))
from scripted import FOREIGN, KEY, PROBLEM, RIGHT, Server, failure, has_image, reply

PHOTO = twd.draw(CARROTS, "png")


@pytest.fixture(scope="module")
def pair():
    with Server() as model:
        Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        variables = {"OPENAI_BASE_URL": f"http://127.0.0.1:{model.server_port}/v1", "OPENAI_API_KEY": KEY}
        with serving("--workers", "1", "--model", "scripted", **variables) as editor:
            yield editor, model
        model.shutdown()


@pytest.fixture
def editor(pair):
    return pair[0]


@pytest.fixture
def model(pair):
    pair[1].script, pair[1].requests = [reply(RIGHT)], []
    return pair[1]


def test_a_problem_becomes_a_proved_draft_that_carries_it(editor, model):
    result = editor.post("ask", problem=(problem := f'{PROBLEM}\nSay "why".')).json()
    assert responses.Drafting.model_validate(result).answers[0].value == "17"
    assert result.keys() == responses.Drafting.model_fields.keys()
    assert twd.parse(result["draft_with_problem"]).problem == problem
    assert editor.get("/api/about").json()["model"] == "scripted"


def test_a_path_is_sent_as_text_and_never_read(editor, model, tmp_path):
    (file := tmp_path / "problem.txt").write_text("what the file holds")
    editor.post("ask", problem=str(file))
    assert str(file) in str(model.requests)
    assert "what the file holds" not in str(model.requests)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"problem": " "},
        {"problem": "long " * 2000},
        {"problem": PROBLEM, "model": "other"},
        {"problem": PROBLEM, "base_url": "elsewhere"},
        {"problem": PROBLEM, "photo": b64encode(PHOTO).decode()},
        {"photo": "a"},
        {"photo": b64encode(b"no image").decode()},
    ],
    ids=lambda fields: "+".join(fields),
)
def test_a_bad_request_costs_no_call(editor, model, fields):
    assert editor.post("ask", **fields).status == 422
    assert model.requests == []


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://other.example"}, {"Sec-Fetch-Site": "cross-site"}, {"Host": "other.example"}]
)
def test_another_site_cannot_spend_the_key(editor, model, headers):
    assert editor.post("ask", headers, problem=PROBLEM).status == 403
    assert model.requests == []


def test_a_models_failure_is_reported_without_the_key(editor, model):
    model.script = [failure(400, f"bad request with {KEY}")]
    refused = editor.post("ask", problem=PROBLEM)
    assert (refused.status, refused.codes) == (502, ["model-failed"])
    assert KEY.encode() not in refused.content


def test_a_slow_model_holds_up_nothing_else_and_takes_few_calls(editor, model):
    arrived, release = Semaphore(0), Event()

    def slowly(_):
        arrived.release()
        release.wait(120)
        return reply(RIGHT)

    model.script = slowly
    with ThreadPoolExecutor(MOST_AT_ONCE) as clients:
        waiting = [clients.submit(editor.post, "ask", problem=PROBLEM) for _ in range(MOST_AT_ONCE)]
        assert all(arrived.acquire(timeout=60) for _ in waiting)
        statuses = editor.post("ask", problem=PROBLEM).status, editor.post("solve", draft=CARROTS).status
        release.set()
    assert statuses == (429, 200)
    assert {call.result().json()["status"] for call in waiting} == {"proved"}


def test_a_server_with_no_model_says_so(server):
    assert server.post("ask", problem=PROBLEM).codes == ["no-model"]


@pytest.mark.engine
def test_the_box_takes_text_and_photos(editor, model, open_page):
    page = open_page(editor.url, locale="en-GB")
    model.script = [reply(FOREIGN)]
    page.fill("#ask-problem", PROBLEM)
    page.click("#ask-send")
    expect(page.locator("#ask-status")).to_contain_text("proves no answer")
    expect(page.locator("#verdict")).to_have_text("Has faults")

    model.script, model.requests = [PROBLEM, reply(RIGHT)], []
    page.fill("#ask-problem", "")
    page.set_input_files("#ask-photo", {"name": "photo.png", "mimeType": "image/png", "buffer": PHOTO})
    expect(page.locator("#answer dd")).to_have_text("17")
    expect(page.locator("#ask-problem")).to_have_value(PROBLEM)
    assert has_image(model.heard(0))

    page.set_input_files("#ask-photo", {"name": "photo.png", "mimeType": "image/png", "buffer": b"no image"})
    expect(page.locator("#ask-status")).to_contain_text("cannot be read as a photo")
