"""`/api/ask`: the server's model drafts a word problem or a photo of one."""

from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from ..drafting.loop import Drafter
from ..drafting.photos import prepared
from . import bodies, responses
from .refusals import Json, refusal
from .routes import refusals

MOST_AT_ONCE = 4
_REFUSALS = {404: "The server has no model.", 429: "The model is busy.", 502: "The model gave no usable reply."}
router = APIRouter(prefix="/api")


@router.post("/ask", response_model=responses.Drafting, responses=refusals(_REFUSALS))
async def ask(request: Request, body: bodies.AskBody) -> Response:
    """Have the server's model draft a problem, and prove the answer."""
    if not (drafter := request.state.settings.drafter):
        return refusal(404, "this server has no model; start it with --model NAME", code="no-model")
    if request.state.model_calls.locked():
        return refusal(429, f"the model is at work on {MOST_AT_ONCE} problems; try again shortly")
    async with request.state.model_calls:
        # This mostly waits for the model, so it takes a thread and leaves the workers free.
        return Json(await to_thread.run_sync(_drafted, drafter, body))


def _drafted(drafter: Drafter, body: bodies.AskBody) -> dict[str, Any]:
    result = drafter.run(body.problem or "", prepared(body.photo) if body.photo else None)
    return result.to_dict() | {"draft_with_problem": result.draft_with_problem}
