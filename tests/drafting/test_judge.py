import json

import pytest
from jsonl_files import read_jsonl, write_jsonl
from scripted import FLOATING, FOREIGN, PLAIN, PROBLEM, RIGHT, reply, text_of

PASSING = """[Scoring Rationale]
- **Alignment**: [PASS] as for completeness
2. completeness: [PASS] all there
[Dimensions]
alignment: 1.0
coverage: 1
**numeric**: 1.0
conformity: 0.5
leakage: 0.5
**[Final Score]:** 1.0"""
FAILING = PASSING.replace("completeness: [PASS]", "completeness: [FAIL]").replace(":** 1.0", ": 0.0")


@pytest.fixture
def evaluate(command):
    def run(predictions, *options):
        write_jsonl("p.jsonl", ({"reply": reply(draft)} for draft in predictions))
        write_jsonl("r.jsonl", [{"draft": PLAIN, "problem": PROBLEM}] * len(predictions))
        return command("eval", "p.jsonl", "r.jsonl", "--no-lpips", "-j1", "--judge", "a-judge", *options)

    return run


def test_agreement_with_the_verifier(server, evaluate):
    server.script = lambda messages: FAILING if "31" in text_of(messages[0]) else PASSING
    status, output = evaluate([RIGHT, PLAIN, FOREIGN, FLOATING, "nonsense\n"], "--json", "--samples", "s.jsonl")
    judged = json.loads(output)["model_judge"]
    assert status == 0 and (judged["compared"], judged["not_sent"], judged["only_judge_passes"]) == (4, 1, 1)
    assert (judged["pass_agreement"], judged["kappa"], judged["pearson"]) == pytest.approx((0.75, 0.5, 3**-0.5))
    assert (judged["by_criterion"]["alignment"], judged["by_criterion"]["usage"]) == (0.75, None)
    assert judged["scores"]["judge"] == pytest.approx(80 * 4 / 5)
    assert read_jsonl("s.jsonl")[2]["model_judge"]["score"] == 0
    sent = [text_of(request["messages"][0]) for request in server.requests]
    assert len(sent) == 4 and all(PROBLEM in text and "AMOUNT" not in text and "Analysis" not in text for text in sent)


@pytest.mark.parametrize("opinion", ["It looks fine.", "[Final Score]: 7"])
def test_a_reply_with_no_score_is_counted_apart(server, evaluate, opinion):
    server.script = [opinion]
    status, output = evaluate([RIGHT])
    assert status == 1 and "on 0 drafts" in output and "1 because the judge's reply has no final score" in output
