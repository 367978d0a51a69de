from ..dsl import DraftError
from ..dsl.budget import THOROUGH, budgeted
from ..macros.errors import UnsolvableError
from ..solver.labels.language import language_of
from ..solver.solving import solution_of
from ..working.results import Steps
from ..working.stages import stages
from ..working.words import words_in
from ..working.workings import workings
from .loading import Source, load, parsed


@budgeted(THOROUGH)
def steps(draft: Source, language: str | None = None) -> Steps:
    """How the figure is built, and a teacher's working for each proved answer.

    `language` is `en` or `zh`, and by default that of the draft. Text that is not a draft has the status `invalid`.
    """
    words = words_in("en" if language is None else language)
    try:
        loaded = load(draft)
        analysis = loaded.analysis
        solution = solution_of(analysis)
        if language is None:
            words = words_in(language_of(loaded.draft))
        worked = workings(analysis, solution.answers, words)
    except UnsolvableError as error:
        written = parsed(draft)
        return Steps(error.status, language_of(written, language), (), (), error.diagnostics, written.problem)
    except DraftError as error:
        return Steps("invalid", words.language, diagnostics=error.diagnostics)
    return Steps(
        solution.status,
        words.language,
        stages(loaded.draft, words),
        worked,
        loaded.as_written(solution.diagnostics),
        loaded.problem,
        loaded.draft,
    )
