import json
import pickle
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from scripted import FLOATING, FOREIGN, PLAIN, PROBLEM, RIGHT, failure, has_image, reply, text_of

import twd
from twd.drafting.instructions import DIALECTS, prompt
from twd.drafting.photos import prepared
from twd.visalg.dataset.pictures import problem_image


def values(result):
    return [answer.value for answer in result.answers]


def test_a_sound_draft_takes_one_call(server):
    server.script = [reply(RIGHT, 17)]
    result = twd.ask(PROBLEM, "some-model")
    assert (values(result), result.draft, result.best.differs) == ([17], RIGHT, False)
    assert [request["model"] for request in server.requests] == ["some-model"]
    assert pickle.loads(pickle.dumps(result)) == result
    assert json.loads(json.dumps(result.to_dict()))["status"] == "proved"


def test_a_wrong_draft_is_mended_in_round_two(server, command):
    server.script = [reply(FOREIGN, 36), reply(RIGHT, 17)]
    status, output = command("ask", PROBLEM, "-o", "a.twd", "--figure", "a.png")
    assert status == 0 and "round 2 of 2" in output and "12 + 5" in output
    feedback = server.heard(1)
    assert FOREIGN in text_of(feedback) and "neither states nor implies 31" in text_of(feedback) and has_image(feedback)
    assert Path("a.twd").read_text() == f'PROBLEM "{PROBLEM}"\n{RIGHT}'
    assert Path("a.png").read_bytes() == twd.draw(RIGHT, "png")


def test_a_model_that_refuses_the_figure_is_not_sent_another(server):
    drafts = iter([FOREIGN, FOREIGN.replace("31", "41"), RIGHT])
    server.script = lambda messages: failure(400, "no images") if has_image(messages[-1]) else reply(next(drafts))
    assert values(twd.ask(PROBLEM)) == [17]
    assert [has_image(request["messages"][-1]) for request in server.requests] == [False, True, False, False]


@pytest.mark.parametrize("slip", [FLOATING, PLAIN.replace("12 5", "12 6").replace("17", "18")])
def test_geometry_is_mended_with_no_call(server, slip):
    server.script = [reply(slip, 18)]
    result = twd.ask(PROBLEM, dialect="plain")
    assert values(result) == [17] and result.best.repairs and result.best.differs
    assert len(server.requests) == 1 and twd.check(result.draft, PROBLEM).ok


@pytest.mark.parametrize(
    "draft",
    [
        FOREIGN,
        f'PROBLEM "Ann has 31 pens, and Ben 5 more."\n{FOREIGN}',
        PLAIN.replace('"5 more"', '"9 more"'),
        PLAIN.replace('"5 more"', '"12 more"'),
        'AMOUNT "Ben" 17\nASK "Ben"\n',
        'AMOUNT "Ben" 12\nASK "Ben"\n',
        'AMOUNT "Ann" 12\n',
        "seventeen\n",
    ],
)
def test_labels_that_fail_against_the_problem_prove_nothing(server, command, draft):
    server.script = [reply(draft, 17)]
    status, output = command("ask", PROBLEM)
    assert status == 1 and "Nothing was proved" in output and "17, is unchecked" in output
    assert len(server.requests) == 2


def test_a_wrong_label_is_not_taken_for_a_wrong_drawing(server):
    """The 2 comes from "twice", so it is no foreign number."""
    problem = "Ann has 12 pens. Ben has one more than twice as many. How many pens has Ben?"
    draft = 'HL "Ann" 0 12\nHL "Ben" 1 12 12 1\nHB "12" N 0 0 12\nHB "twice Ann" N 1 0 24\nHB "?" S 1 0 25\n'
    server.script = [reply(f'{draft}HB "{gap} more" N 1 24 25\n') for gap in (2, 1)]
    assert values(twd.ask(problem, dialect="plain")) == [25]


def test_a_reply_in_prose_is_asked_for_a_draft(server, command):
    server.script = ["Ben has 17 pens."]
    status, output = command("ask", PROBLEM)
    assert status == 1 and "No draft came" in output and "syntax" not in output
    assert "has no draft" in text_of(server.heard(1))


def test_rounds_are_bounded(server):
    server.script = lambda _: reply(RIGHT.replace("12", str(30 + len(server.requests))))
    assert twd.ask(PROBLEM, rounds=4).status == "unproved" and len(server.requests) == 4


def test_the_proved_answer_wins_over_the_models(server, command):
    server.script = [reply(RIGHT, 18)]
    status, output = command("ask", PROBLEM)
    assert status == 0 and "Ben?  17" in output and "own answer, 18, differs" in output
    assert "proves 17, but you answered 18" in text_of(server.heard(1))


@pytest.mark.parametrize("second", ["", "I am sorry."])
def test_a_proved_answer_outlives_a_bad_later_round(server, second):
    server.script = [reply(RIGHT, 18), second]
    result = twd.ask(PROBLEM)
    assert values(result) == [17] and bool(result.interruption) == (not second)


AGED = PROBLEM.replace("Ann has", "Ann, who is 9, has")
THREE = "Ann has 12 pens, Ben 5 more, and Cy 3 more than Ben. How many pens has Cy?"
CY = RIGHT.replace('ASK "Ben"', 'MORE "Cy" 3 "Ben"\nASK "Cy"')


@pytest.mark.parametrize(
    ("problem", "first", "second", "answer"),
    [
        (AGED, reply(RIGHT, 17), reply(RIGHT.replace("MORE", "LESS"), 17), 17),
        (AGED, reply(RIGHT, 17), reply(RIGHT.replace('ASK "Ben"', 'MORE "b" 9 "Ben"\nASK "b"'), 17), 17),
        (THREE, reply(CY, 17), reply(RIGHT, 17), 20),
        (THREE, reply(RIGHT, 17), reply(CY, 20), 20),
        (PROBLEM, reply(RIGHT.replace("MORE", "LESS"), 17), reply(RIGHT, 17), 17),
    ],
    ids=["differs", "uses a distractor and differs", "drops a number", "adds a number", "now agrees"],
)
def test_a_second_round_counts_unless_it_is_worse(server, problem, first, second, answer):
    server.script = [first, second]
    result = twd.ask(problem)
    assert all(found.answers for found in result.rounds) and len(result.rounds) == 2 and values(result) == [answer]


def test_a_photo_is_transcribed_shown_and_checked_against(server, command):
    Path("photo.png").write_bytes(problem_image(PROBLEM))
    server.script = [PROBLEM, reply(FOREIGN), reply(RIGHT)]
    status, output = command("ask", "photo.png")
    assert status == 0 and PROBLEM in output and "round 2 of 2" in output
    assert has_image(server.heard(0)) and has_image(server.heard(1)) and PROBLEM in text_of(server.heard(1))


def test_a_photo_is_set_upright_on_white_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    Image.new("RGBA", (4096, 100)).save(data := BytesIO(), "png", exif=exif)
    image = Image.open(BytesIO(prepared(data.getvalue())))
    assert (image.size, image.getpixel((0, 0)), dict(image.getexif())) == ((50, 2048), (255, 255, 255), {})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.png"], "cannot read missing.png"),
        (["broken.png"], "damaged"),
        ([" "], "empty"),
        (["x " * 3000], "at most 5,000"),
        ([PROBLEM, "--rounds", 0], "one round"),
        ([PROBLEM, "--timeout", "nan"], "time-out"),
        ([PROBLEM, "--figure", "a.doc"], "unknown format"),
    ],
)
def test_bad_input_costs_no_call(server, command, arguments, message):
    Path("broken.png").write_bytes(problem_image(PROBLEM)[:200])
    status, output = command("ask", *arguments)
    assert status == 2 and message in output and not server.requests


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_prompts_own_examples_get_a_full_score(dialect):
    guide = prompt(dialect)
    assert twd.check(guide, guide.partition('For "')[2].partition('":')[0]).score == 1


@pytest.mark.parametrize("keyword", ["problem", "\u200bPROBLEM"])
def test_a_model_cannot_put_its_own_problem_in_the_saved_draft(server, keyword):
    server.script = [reply(f'{keyword} "Ann has 31 pens, and Ben 5 more."\n{FOREIGN}')]
    assert twd.check(twd.ask(PROBLEM).draft_with_problem).status == "failed"


def test_a_deep_grey_scan_keeps_its_ink():
    scan = Image.new("I;16", (2, 1), 60000)
    scan.putpixel((0, 0), 5000)
    scan.save(data := BytesIO(), "png")
    page = Image.open(BytesIO(prepared(data.getvalue())))
    assert [page.getpixel((x, 0))[0] for x in (0, 1)] == [19, 234]


def test_a_path_is_no_problem(tmp_path):
    with pytest.raises(twd.TwdError, match="an image's bytes"):
        twd.ask(tmp_path / "photo.png", "model")
