"""Says each line of a draft back, from the model that it was read into."""

from collections import defaultdict

from ..dsl import Link, format_statement
from ..language import Message
from ..model.relations import Change, Regions
from ..model.sentences import Sentences
from .analysis import Analysis
from .solution import Explanation


def explanations(analysis: Analysis, language: str) -> tuple[Explanation, ...]:
    """Returns one for each label or macro, in the order written."""
    model, said = analysis.model, _clauses(analysis)
    texts = {macro.line: format_statement(macro) for macro in model.draft.macros}
    texts |= {s.line: s.text for s in model.draft.statements if not isinstance(s, Link)}
    unread: dict[int, list[str]] = {}
    for doubt in dict.fromkeys([*analysis.doubts, *analysis.blocking]):
        unread.setdefault(doubt.line, []).append(doubt.reason.text(language))
    names = tuple(name.text + end for macro in model.draft.macros for name in macro.names for end in " ,")

    def sentence(clause: Message) -> str:
        text = Message("sentence.full", clause=clause).text(language)
        # A name keeps its case.
        return text if text.startswith(names) else text[0].upper() + text[1:]

    return tuple(
        Explanation(line, text, tuple(map(sentence, dict.fromkeys(said[line]))), tuple(unread.get(line, ())))
        for line, text in texts.items()
    )


def _clauses(analysis: Analysis) -> dict[int, list[Message]]:
    model, sentences = analysis.model, Sentences(analysis.model)
    said: dict[int, list[Message]] = defaultdict(list)
    for relation in model.relations:
        # A transfer is said once, by its giver, and a set needs no sentence to be made of its regions.
        is_receipt = isinstance(relation, Change) and relation.partner and relation.sign > 0
        if relation.source == "parts":
            said[relation.line].append(Message("sentence.parts"))
        elif not is_receipt and not (isinstance(relation, Regions) and relation.selector == "member"):
            said[relation.line].append(sentences.relation(relation))
    for line in _idle_lines(analysis):
        said[line].append(Message("sentence.idle"))
    for question in model.questions:
        said[question.line].append(sentences.question(question))
    for leak in analysis.leaks:
        said[leak.given.line].append(Message("sentence.leak", number=leak.given.text))
    for macro in model.draft.macros:
        said[macro.line] += [Message("sentence.unit", unit=macro.names[0].text)] if macro.keyword == "UNIT" else []
    return said


def _idle_lines(analysis: Analysis) -> set[int]:
    """Returns the lines whose relations the graph does not even join to a question."""
    model = analysis.model
    if analysis.status != "solved" or analysis.conventions:
        return set()
    joined_lines = {relation.line for question in model.questions for relation in model.relations_around(question)}
    return {relation.line for relation in model.relations} - joined_lines
