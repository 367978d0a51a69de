from dataclasses import replace

from ..dsl import DraftError, in_language, language_of
from ..dsl.budget import THOROUGH, budgeted
from ..solver.answers import diagnose
from ..working.stages import stages
from ..working.steps import Steps
from ..working.words import WorkingWords
from ..working.workings import workings
from .loader import Source, load


@budgeted(THOROUGH)
def steps(draft: Source, language: str | None = None) -> Steps:
    """Returns how the figure is built, and a teacher's working for each proved answer.

    `language` is `en` or `zh`, and by default that of the draft. Text that is not a draft has the status `invalid`.
    """
    try:
        loaded = load(draft)
        analysis, words = loaded.analysis, WorkingWords(language_of(loaded.draft, language))
        diagnostics = in_language(diagnose(analysis)[0], language)
        worked = workings(analysis, words)
    except DraftError as error:
        return Steps("invalid", language or "en", diagnostics=in_language(error.diagnostics, language))
    result = Steps(analysis.status, words.language, (), worked, diagnostics, loaded.draft.problem)
    try:
        figure = loaded.figure().draft
    except DraftError:
        # The working comes from the model, and so stands without a figure.
        return result
    return replace(result, stages=stages(figure, words), draft=figure)
