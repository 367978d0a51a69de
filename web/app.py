"""Puts the API, the page and the guard together."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from mimetypes import add_type
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from . import ask_route, routes
from .guard import MAX_PHOTO_BODY, Guard
from .jobs import warm_up
from .refusals import REFUSED, refuse
from .settings import Settings
from .workers import Workers

_STATIC = Path(__file__).with_name("static")


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        workers = Workers(settings.workers, settings.seconds_per_job, warm_up)
        try:
            await workers.start()
            yield {"workers": workers, "settings": settings, "model_calls": Semaphore(ask_route.MOST_AT_ONCE)}
        finally:
            workers.stop()

    app = FastAPI(
        title="twd",
        summary="Prove, solve, draw and export bar models.",
        version=routes.VERSION,
        lifespan=lifespan,
        exception_handlers=dict.fromkeys(REFUSED, refuse),
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own documentation pages load from a CDN.
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(Guard, host_names=settings.host_names, limits={"/api/ask": MAX_PHOTO_BODY})
    app.include_router(routes.router)
    app.include_router(ask_route.router)
    # Windows' registry may call scripts plain text, and browsers refuse such modules.
    add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    return app
