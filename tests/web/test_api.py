"""The API gives the library's results, in the form that its OpenAPI description promises."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter
from serving import CARROTS, EXAMPLES, FLOATING, tripled

import twd
from twd.api.expansions import expand
from twd.api.variations import vary
from twd.api.worksheets import worksheet
from twd.verifier.schemas import SCHEMAS
from twd.web import responses

DRAFTS = {
    "plain": CARROTS,
    "macros": EXAMPLES["savings"],
    "chinese": EXAMPLES["pupils"],
    "floating": FLOATING,
    "underdetermined": 'HL "a" 0 2 3\nHB "2" N 0 0 2\nHB "?" S 0 0 5',
    "inconsistent": tripled(4) + '\nTOTAL 5 "Ann" "Ben"',
}
FORMS = {"solve": responses.Solution, "check": responses.Verdict, "fix": responses.Repair, "steps": responses.Steps}


def assert_described(reply, form):
    adapter = TypeAdapter(form)
    read = adapter.validate_json(reply.content)
    assert adapter.dump_python(read, mode="json", by_alias=True, exclude_unset=True) == reply.json()


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("draft", [*DRAFTS.values(), 'HL "half'], ids=[*DRAFTS, "invalid"])
def test_results_are_the_librarys(server, name, draft):
    reply, expected = server.post(name, draft=draft), getattr(twd, name)(draft)
    assert reply.json() == expected.to_dict()
    assert reply.status == (422 if expected.status == "invalid" else 200)
    assert_described(reply, FORMS[name])


def test_options_reach_the_library(server):
    explained = server.post("solve", draft=CARROTS, explain=True)
    assert explained.json() == twd.solve(CARROTS, explain=True).to_dict()
    assert_described(explained, responses.Solution)
    assert "foreign-number" in server.post("check", draft=CARROTS, problem="Tom has 50 pens and buys 70.").codes
    assert server.post("steps", draft=CARROTS, language="zh").json() == twd.steps(CARROTS, "zh").to_dict()
    assert server.post("expand", draft=tripled(4), language="zh").json() == {"draft": expand(tripled(4), "zh")}


@pytest.mark.parametrize(
    ("format", "kind"), [("svg", "image/svg+xml"), ("png", "image/png"), ("pdf", "application/pdf")]
)
def test_figures_are_the_librarys(server, format, kind):
    options = {"style": "lines", "theme": "mono", "answers": True, "mark_faults": True, "show_problem": True}
    reply = server.post("render", draft=DRAFTS["chinese"], format=format, **options)
    assert (reply.headers["content-type"], reply.content) == (kind, twd.draw(DRAFTS["chinese"], format, **options))


@pytest.mark.parametrize("format", ["ggb", "script", "line"])
def test_models_are_the_librarys(server, format):
    assert server.post("export", draft=CARROTS, format=format).content == twd.export(CARROTS, format)


def test_a_worksheet_holds_the_draft_and_its_variants(server):
    draft = EXAMPLES["choir"]
    expected = worksheet([draft, *(variant.draft for variant in vary(draft, 2, seed=5))], "blank", paper="letter")
    assert server.post("worksheet", draft=draft, problems=3, seed=5, figure="blank", paper="letter").content == expected
    assert "floating-brace" in server.post("worksheet", draft=FLOATING).codes


@pytest.mark.parametrize("name", ["plain", "macros", "chinese", "floating"])
def test_a_preview_joins_the_librarys_results(server, name):
    draft = DRAFTS[name]
    assert_described(reply := server.post("preview", draft=draft, answers=True), responses.Preview)
    preview = reply.json()
    assert (preview["verdict"], preview["solution"]) == (twd.check(draft).to_dict(), twd.solve(draft).to_dict())
    assert preview["svg"] == twd.draw(draft, answers=True, mark_faults=True).decode()
    lines = [line["text"] for block in preview["steps"] for line in block.get("lines", ())]
    assert lines == [line.text for working in twd.steps(draft).workings for line in working.lines]


def test_the_gallery_has_every_example_and_schema(server):
    assert_described(reply := server.get("/api/examples"), list[responses.Example])
    assert {example["name"]: example["draft"] for example in reply.json()} == EXAMPLES
    assert {example["schema"] for example in reply.json()} == set(SCHEMAS)
    assert all(example["problem"] for example in reply.json())


def test_openapi_describes_each_operation(server):
    description = server.get("/openapi.json").json()
    for name in ("solve", "check", "fix", "expand", "render", "export", "steps", "worksheet", "preview"):
        operation = description["paths"][f"/api/{name}"]["post"]
        assert operation["operationId"] == name
        assert all(operation["responses"][status]["content"] for status in ("200", "413", "422"))
    assert "HTTPValidationError" not in description["components"]["schemas"]


def test_concurrent_clients_get_their_own_answers(server):
    def answer(amount):
        return int(server.post("solve", draft=tripled(amount)).json()["answers"][0]["value"])

    with ThreadPoolExecutor(32) as clients:
        assert list(clients.map(answer, range(1, 200))) == list(range(3, 600, 3))


def test_a_preview_of_too_many_questions_says_why(server):
    preview = server.post("preview", draft='HL "A" 0 5\n' + 'HB "?" N 0 0 5\n' * 60).json()
    assert preview["svg"] is None and preview["verdict"]["diagnostics"][0]["code"] == "too-large"
