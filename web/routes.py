"""The HTTP API. A body's fields are the arguments of the library's function, which runs in a worker."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response

from ..api import expansions, exports, fixes, images, solutions, verdicts, worked_steps
from . import bodies, responses
from .gallery import gallery
from .jobs import varied_worksheet
from .preview import preview as preview_of
from .refusals import Json, status_of
from .workers import Workers

T = TypeVar("T")
VERSION = version("thinking-with-drafting")
# A textbook's drafts have a few hundred characters.
_MOST_ORDINARY_CHARACTERS = 2_000
_TEXT = "text/plain; charset=utf-8"
_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "ggb": "application/vnd.geogebra.file",
    "script": _TEXT,
    "line": _TEXT,
}
_REFUSALS = {
    403: "The request comes from another site's page, or names an unknown host.",
    413: "The body or the draft is too large.",
    415: "The body is not JSON.",
    422: "The draft or another field cannot be used.",
}


def refusals(more: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    """OpenAPI's entries for the refusals of every POST, and for `more`."""
    return {status: {"model": responses.Diagnosed, "description": text} for status, text in (_REFUSALS | more).items()}


router = APIRouter(prefix="/api")
_post = partial(router.post, responses=refusals({}))


def _file_of(*formats: str) -> dict[str, Any]:
    content = {_MEDIA_TYPES[format]: {"schema": {"type": "string", "format": "binary"}} for format in formats}
    return {"response_class": Response, "responses": refusals({}) | {200: {"content": content}}}


async def _run(request: Request, function: Callable[..., T], body: bodies.DraftBody, heavy: bool = False) -> T:
    workers: Workers = request.state.workers
    return await workers.run(partial(function, **dict(body)), heavy or len(body.draft) > _MOST_ORDINARY_CHARACTERS)


def _judged(result: Any) -> Json:
    return Json(result.to_dict(), status_of(result.diagnostics) if result.status == "invalid" else 200)


@_post("/solve", response_model=responses.Solution)
async def solve(request: Request, body: bodies.SolveBody) -> Response:
    """Prove the answer to each question."""
    return _judged(await _run(request, solutions.solve, body))


@_post("/check", response_model=responses.Verdict)
async def check(request: Request, body: bodies.CheckBody) -> Response:
    """Judge a draft by the ten criteria, and against the problem if there is one."""
    return _judged(await _run(request, verdicts.check, body))


@_post("/fix", response_model=responses.Repair)
async def fix(request: Request, body: bodies.LanguageBody) -> Response:
    """Redraw a draft from its labels."""
    return _judged(await _run(request, fixes.fix, body))


@_post("/steps", response_model=responses.Steps)
async def steps(request: Request, body: bodies.LanguageBody) -> Response:
    """How the figure is built, and a teacher's working for each proved answer."""
    return _judged(await _run(request, worked_steps.steps, body))


@_post("/expand", response_model=responses.Expansion)
async def expand(request: Request, body: bodies.LanguageBody) -> Response:
    """Turn macros into a plain draft."""
    return Json({"draft": await _run(request, expansions.expand, body)})


@_post("/render", **_file_of("svg", "png", "pdf"))
async def render(request: Request, body: bodies.RenderBody) -> Response:
    """Draw the figure."""
    return Response(await _run(request, images.draw, body), media_type=_MEDIA_TYPES[body.format])


@_post("/export", **_file_of("ggb", "script"))
async def export(request: Request, body: bodies.ExportBody) -> Response:
    """The GeoGebra model as a file, as a script, or as one line to paste."""
    return Response(await _run(request, exports.export, body), media_type=_MEDIA_TYPES[body.format])


@_post("/worksheet", **_file_of("pdf"))
async def worksheet(request: Request, body: bodies.WorksheetBody) -> Response:
    """Printable pages of the problem and of variants with new numbers."""
    return Response(await _run(request, varied_worksheet, body, heavy=True), media_type=_MEDIA_TYPES["pdf"])


@_post("/preview", response_model=responses.Preview)
async def preview(request: Request, body: bodies.PreviewBody) -> Response:
    """The verdict, solution, figure and steps at once, for an editor. A half-typed draft is no error here."""
    return Json(await _run(request, preview_of, body))


@router.get("/examples", response_model=list[responses.Example])
async def examples(request: Request) -> Response:
    """The gallery's drafts, by schema."""
    return Json(await request.state.workers.run(gallery))


@router.get("/about", response_model=responses.About)
async def about(request: Request) -> Response:
    """The version of twd, and the model that `ask` uses, if there is one."""
    return Json({"version": VERSION, "model": request.state.settings.model})
