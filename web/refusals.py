"""Every request that fails is answered in one form: a list of diagnostics."""

import json
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ..drafting.chat import ModelError
from ..dsl import Diagnostic, DraftError, TwdError, in_language
from ..language import LANGUAGES, Message
from .workers import NoWorkerError, OverrunError

_CODES = {413: "too-large", 422: "bad-request"}
_MOST_FIELD_ERRORS = 20


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        # JSON can carry half of a surrogate pair, which UTF-8 cannot.
        return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def status_of(diagnostics: Iterable[Diagnostic]) -> int:
    """The HTTP status for a draft that cannot be used."""
    return 413 if any(diagnostic.code == "too-large" for diagnostic in diagnostics) else 422


def refusal(status: int, *messages: str, code: str = "") -> Json:
    """The fault is not in a draft, so it has line 0."""
    code = code or _CODES.get(status) or HTTPStatus(status).phrase.lower().replace(" ", "-")
    return _listed(status, [Diagnostic(code, Message("text.verbatim", text=message), 0, 0) for message in messages])


def _listed(status: int, diagnostics: Iterable[Diagnostic]) -> Json:
    return Json({"diagnostics": [diagnostic.to_dict() for diagnostic in diagnostics]}, status)


async def refuse(request: Request, error: Exception) -> Json:
    language = chosen if (chosen := request.query_params.get("language")) in LANGUAGES else None
    match error:
        case DraftError():
            return _listed(status_of(error.diagnostics), in_language(error.diagnostics, language))
        case OverrunError():
            return _listed(422, in_language([Diagnostic("too-slow", error.args[0], 0, 0)], language))
        case NoWorkerError():
            return refusal(503, str(error), code="no-worker")
        case ModelError():
            return refusal(502, str(error), code="model-failed")
        case TwdError():
            return refusal(422, str(error))
        case RequestValidationError():
            faults = error.errors()[:_MOST_FIELD_ERRORS]
            return refusal(422, *(f"{'.'.join(map(str, fault['loc']))[:100]}: {fault['msg']}" for fault in faults))
        case HTTPException():
            response = refusal(error.status_code, error.detail)
            response.headers.update(error.headers or {})
            return response
    return refusal(500, "the server failed on this request; its log has the details")


REFUSED = (TwdError, RequestValidationError, HTTPException, Exception)
