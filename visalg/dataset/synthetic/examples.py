"""One synthetic example for each place in a set: told, given new numbers, and then filtered like a model's draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ....api.expansions import expand
from ....api.variations import vary
from ....drafting.instructions import Dialect, fenced
from ....dsl import TwdError, parse
from ....dsl.formatter import format_without_problem
from ....language import LANGUAGES
from ....verifier.schemas import SCHEMAS
from ...piles import Filter
from ..example import Example
from ..spoiled_drafts import spoil
from .narrator import Telling, stories, tell

_ATTEMPTS = 50


@dataclass(frozen=True)
class Synthesis:
    seed: int = 0
    languages: Sequence[str] = LANGUAGES
    dialect: Dialect = "macros"

    def example(self, split: str, index: int, retry: int = 0) -> Example:
        """Schemas and languages take turns. The dialect changes the reply, and never the problem."""
        schema, language = SCHEMAS[index % len(SCHEMAS)], self.languages[index // len(SCHEMAS) % len(self.languages)]
        random = Random(f"{self.seed}/{split}/{index}/{retry}")
        for _ in range(_ATTEMPTS):
            telling = tell(random.choice(stories()["stories"][schema]), language, split == "test", random)
            if example := self.proved(telling, random):
                return replace(example, id=f"synthetic-{split}-{index}", split=split, schema=schema)
        raise TwdError(f"no {schema} story passed the filter in {_ATTEMPTS} attempts")

    def proved(self, telling: Telling, random: Random) -> Example | None:
        """None unless the plain draft, from its labels alone, proves the macros' answer with a full score."""
        try:
            (variant,) = vary(f'PROBLEM "{telling.problem}"\n{telling.macros}', seed=random.getrandbits(32))
        except TwdError:
            return None
        problem, answers = variant.problem or "", tuple(str(answer.value) for answer in variant.answers)
        macros = format_without_problem(parse(variant.draft))
        plain = format_without_problem(parse(expand(variant.draft)))
        decision = Filter().decide({"draft": plain, "problem": problem, "answers": answers})
        if decision.pile != "kept" or not all(map(str.isdigit, answers)):
            return None
        written = macros if self.dialect == "macros" else plain
        spoiled = spoil(written, problem, answers, random)
        return Example(
            problem=problem,
            answers=answers,
            draft=plain,
            macros=macros,
            dialect=self.dialect,
            reply=fenced(written),
            rejected=spoiled and fenced(spoiled),
            language=decision.language or "",
            source="synthetic",
            wordings=telling.wordings,
        )
