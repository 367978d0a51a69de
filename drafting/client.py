"""The one way to a model: the `openai` library, at whatever endpoint its environment variables name."""

import os
from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from .. import first_use
from ..api.extras import needs_extra
from ..dsl import TwdError
from ..dsl.diagnostics import printable
from ..dsl.source import without_reasoning
from .chat import Message, ModelError, RefusedError, UnavailableError, asked

if TYPE_CHECKING:
    from openai import APIStatusError

TIMEOUT = 180.0
_NO_MODEL = (
    "no model is set: pass --model NAME, or set TWD_MODEL. Set OPENAI_API_KEY for OpenAI's models, "
    "and OPENAI_BASE_URL for any other compatible server; docs/models.md shows how to run one yourself"
)
# A local server's key is a placeholder such as "x" or "EMPTY", and blanking that out would garble replies.
_SHORTEST_SECRET = 8
_LONGEST_REASON = 300


class Client:
    """A `Model`. Threads may share one. The library retries a time-out, a rate limit or a server's fault twice."""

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
        # Servers and models differ in which options they accept, so none is sent unasked.
        options = {"max_completion_tokens": max_tokens, "temperature": temperature}
        self._options: dict[str, Any] = {option: value for option, value in options.items() if value is not None}
        self._openai = OpenAI(api_key=self._key or "none", base_url=url, timeout=timeout)
        self._server, self._timeout, self._figures = urlsplit(url).netloc.rpartition("@")[2], timeout, figures

    def reply(self, messages: Sequence[Message], figure: bytes | None = None) -> str:
        if figure is None or not self._figures:
            return self._complete(messages)
        try:
            return self._complete([*messages[:-1], asked(messages[-1]["content"], figure)])
        except RefusedError:
            # The protocol has no way to ask whether a model takes images.
            text = self._complete(messages)
            self._figures = False
            return text

    def _complete(self, messages: Sequence[Any]) -> str:
        with first_use:
            import openai

        # `from None` throughout: the library's errors hold the request, and so the key.
        try:
            completion = self._openai.chat.completions.create(model=self.name, messages=messages, **self._options)
            choice = completion.choices[0]
            text, ending = without_reasoning(choice.message.content or "").strip(), choice.finish_reason
        except openai.APITimeoutError:
            raise ModelError(f"{self.name} timed out after {self._timeout:g} s; allow more with --timeout") from None
        except openai.APIConnectionError:
            raise UnavailableError(f"cannot reach {self._server}; check the server and OPENAI_BASE_URL") from None
        except openai.APIStatusError as error:
            raise self._explained(error) from None
        except (openai.OpenAIError, ValueError, AttributeError, TypeError, LookupError):
            raise ModelError(f"{self._server} sent no chat completion; does OPENAI_BASE_URL end in /v1?") from None
        if ending == "length":
            raise ModelError(f"the reply of {self.name} was cut off at its token limit; raise --max-tokens")
        if ending == "content_filter":
            raise ModelError(f"the reply of {self.name} was cut off by the server's content filter")
        if not text:
            raise ModelError(f"{self.name} sent an empty reply")
        return self._without_key(text.encode(errors="replace").decode())

    def _explained(self, error: "APIStatusError") -> ModelError:
        status = error.status_code
        if status in (401, 403):
            # Servers quote a part of the key here.
            return UnavailableError(f"{self._server} denied access (HTTP {status}); check OPENAI_API_KEY")
        body = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        reason = f"(HTTP {status}): {printable(self._without_key(str(body or 'no reason given')))[:_LONGEST_REASON]}"
        if status == 429:
            return UnavailableError(f"{self._server} is at its rate limit or out of quota; try later {reason}")
        if status == 404:
            return _NotFoundError(f"{self._server} has no such model or path; check --model {reason}")
        # llama.cpp refuses an image with a 500.
        kind = RefusedError if status <= 500 else ModelError
        return kind(f"{self._server} failed the request {reason}")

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
