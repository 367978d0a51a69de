"""The one way to a model: the `openai` library, at whatever endpoint its environment variables name."""

import json
import os
import time
from collections.abc import Sequence
from math import inf
from typing import Any
from urllib.parse import urlsplit

from .. import first_use
from ..api.extras import needs_extra
from ..dsl import TwdError
from ..dsl.diagnostics import printable
from .chat import ChatMessage, ModelError, RefusedError, UnavailableError, asked, compacted
from .completions import Completion, Failure, read_completion, reason_in

TIMEOUT = 180.0
_NO_MODEL = (
    "no model is set: pass --model NAME, or set TWD_MODEL. Set OPENAI_API_KEY for OpenAI's models, "
    "and OPENAI_BASE_URL for any other compatible server; docs/models.md shows how to run one yourself"
)
# A local server's key is a placeholder such as "x" or "EMPTY", and blanking that out would garble replies.
_SHORTEST_SECRET = 8
_LONGEST_REASON = 300
_OLD_LIMIT, _NEW_LIMIT = "max_tokens", "max_completion_tokens"
_RETRY_PAUSES = (0.5, 1.0)
_HARMLESS = "Reply with the word OK."


class Client:
    """A `ChatModel`. Threads may share one. A time-out, a rate limit or a server's fault is retried twice."""

    def __init__(
        self,
        name: str | None = None,
        *,
        timeout: float = TIMEOUT,
        max_tokens: int | None = None,
        temperature: float | None = None,
        figures: bool = True,
    ) -> None:
        self.name = (name or os.environ.get("TWD_MODEL", "")).strip()
        if not self.name:
            raise TwdError(_NO_MODEL)
        if not 0 < timeout < inf or (max_tokens is not None and max_tokens < 1) or not 0 <= (temperature or 0) < inf:
            raise TwdError("the time-out and the most tokens must be above 0, and the temperature at least 0")
        self._key, url = _credentials()
        with needs_extra("ask", "calling a model"):
            from openai import OpenAI

            # The library imports each resource when it is first named.
            completions = OpenAI(api_key=self._key or "none", base_url=url, timeout=timeout).chat.completions
            self._create = completions.with_raw_response.create
        self._max_tokens, self._temperature, self._limit_name = max_tokens, temperature, _OLD_LIMIT
        self._server, self._timeout, self._figures = urlsplit(url).netloc.rpartition("@")[2], timeout, figures

    def reply(self, messages: Sequence[ChatMessage], figure: bytes | None = None) -> str:
        if figure is None or not self._figures:
            return self._complete(messages)
        try:
            return self._complete([*messages[:-1], asked(messages[-1]["content"], figure)])
        except RefusedError:
            # The protocol has no way to ask whether a model takes images.
            text = self._complete(messages)
            self._figures = False
            return text

    def _complete(self, messages: Sequence[ChatMessage]) -> str:
        outcome = self._call([compacted(message) for message in messages])
        if isinstance(outcome, Failure):
            raise self._explained(outcome)
        if outcome.refusal:
            raise ModelError(f"{self.name} refused: {self._quoted(outcome.refusal)}")
        if outcome.ending == "length":
            raise ModelError(f"the reply of {self.name} was cut off at its token limit; raise --max-tokens")
        if outcome.ending == "content_filter":
            raise ModelError(f"the reply of {self.name} was cut off by the server's content filter")
        if not outcome.text:
            raise ModelError(f"{self.name} sent an empty reply")
        return self._without_key(outcome.text.encode(errors="replace").decode())

    def _call(self, messages: Sequence[ChatMessage]) -> Completion | Failure:
        """Ollama knows only `max_tokens`, and OpenAI's newer models refuse that and name `max_completion_tokens`."""
        name = self._limit_name
        outcome = self._request(messages, {name: self._max_tokens})
        wants_new_name = isinstance(outcome, Failure) and outcome.status == 400 and _NEW_LIMIT in outcome.reason
        if not wants_new_name or name == _NEW_LIMIT or not self._max_tokens:
            return outcome
        self._limit_name = _NEW_LIMIT
        return self._call(messages)

    def _request(self, messages: Sequence[Any], limit: dict[str, int | None]) -> Completion | Failure:
        """The library retries a bad status. A failure that comes under the status 200 is retried here."""
        with first_use:
            import openai

        # Servers and models differ in which options they accept, so none is sent unasked.
        asked_for = limit | {"temperature": self._temperature}
        options: dict[str, Any] = {option: value for option, value in asked_for.items() if value is not None}
        # `from None` throughout: the library's errors hold the request, and so the key.
        try:
            for pause in (0, *_RETRY_PAUSES):
                time.sleep(pause)
                response = self._create(model=self.name, messages=messages, **options)
                if isinstance(outcome := read_completion(json.loads(response.content)), Completion):
                    break
        except openai.APITimeoutError:
            raise ModelError(f"{self.name} timed out after {self._timeout:g} s; allow more with --timeout") from None
        except openai.APIConnectionError:
            raise UnavailableError(f"cannot reach {self._server}; check the server and OPENAI_BASE_URL") from None
        except openai.APIStatusError as error:
            return Failure(error.status_code, reason_in(error.body))
        except (openai.OpenAIError, ValueError, AttributeError, TypeError, LookupError):
            raise ModelError(f"{self._server} sent no chat completion; does OPENAI_BASE_URL end in /v1?") from None
        return outcome

    def _explained(self, failure: Failure) -> ModelError:
        status = failure.status
        if status == 401 or (status == 403 and self._fails_any_request(status)):
            # Servers quote a part of the key here.
            return UnavailableError(f"{self._server} denied access (HTTP {status}); check OPENAI_API_KEY")
        reason = f"(HTTP {status}): {self._quoted(failure.reason)}"
        if status == 402:
            return UnavailableError(f"{self._server} says that the account is out of credit {reason}")
        if status == 429:
            return UnavailableError(f"{self._server} is at its rate limit or out of quota; try later {reason}")
        if status == 503 or (status > 500 and self._fails_any_request(status)):
            return UnavailableError(f"{self._server} cannot serve {self.name} at present; try later {reason}")
        if status == 404:
            return _NotFoundError(f"{self._server} has no such model or path; check --model {reason}")
        # llama.cpp refuses an image with a 500. A 403 is a verdict on the problem, whether or not it has an image.
        kind = RefusedError if status <= 500 and status != 403 else ModelError
        return kind(f"{self._server} failed the request {reason}")

    def _fails_any_request(self, status: int) -> bool:
        """Whether a harmless request fails alike. One status may mean a flagged problem or a key with no access."""
        try:
            outcome = self._call([asked(_HARMLESS)])
        except ModelError:
            return False
        return isinstance(outcome, Failure) and outcome.status == status

    def _quoted(self, text: str) -> str:
        return printable(self._without_key(text))[:_LONGEST_REASON]

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


class _NotFoundError(RefusedError, UnavailableError):
    """A router also answers so when none of a model's hosts takes images."""


def _credentials() -> tuple[str, str]:
    key, url = os.environ.get("OPENAI_API_KEY", "").strip(), os.environ.get("OPENAI_BASE_URL", "").strip()
    if not key and not url:
        raise TwdError("set OPENAI_API_KEY for OpenAI's models, or OPENAI_BASE_URL for another server")
    if not (key.isascii() and key.isprintable()):
        raise TwdError("OPENAI_API_KEY holds a character that no key has")
    if url and not _is_address(url):
        raise TwdError("OPENAI_BASE_URL must be an address such as http://127.0.0.1:8000/v1")
    return key, url or "https://api.openai.com/v1"


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        return False
