"""Turns away other sites' pages and oversized bodies, before any handler runs."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..dsl.limits import MAX_BYTES
from .refusals import Json, refusal

# JSON's \u escapes can triple a text, and base64 adds a third to a photo.
MAX_BODY = 3 * MAX_BYTES + 100_000
MAX_PHOTO_BODY = 14_000_000
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    # The page's modules must all come from one version of twd.
    "cache-control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, host_names: tuple[str, ...], limits: dict[str, int]) -> None:
        """`limits` holds the paths that take more than `MAX_BODY`."""
        self._app, self._limits = app, limits
        self._host_names = {"localhost", *map(str.lower, host_names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        limit, received = self._limits.get(scope["path"], MAX_BODY), 0

        async def receive_within_limit() -> Message:
            # A chunked body declares no length.
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, _too_large(limit))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        respond = self._refusal(scope["method"], Headers(scope=scope), limit) or self._app
        return await respond(scope, receive_within_limit, send_with_headers)

    def _refusal(self, method: str, headers: Headers, limit: int) -> Json | None:
        if not self._is_our_host(headers.get("host", "")):
            return refusal(403, "this server does not answer to that name; start it with --allow-host NAME")
        if method != "POST":
            return None
        if _is_from_another_site(headers):
            return refusal(403, "a page from another site may not call this server")
        if int(headers.get("content-length", 0)) > limit:
            return refusal(413, _too_large(limit))
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return refusal(415, "send JSON, with the header Content-Type: application/json")
        return None

    def _is_our_host(self, host: str) -> bool:
        """Another site can point its own name at this machine, and its pages then count as ours. An address cannot."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ip_address(name))
        except ValueError:
            return False


def _is_from_another_site(headers: Headers) -> bool:
    # Browsers send the first header only over HTTPS and to loopback. Other clients send neither.
    if site := headers.get("sec-fetch-site"):
        return site != "same-origin"
    return "origin" in headers and headers["origin"].partition("://")[2] != headers["host"]


def _too_large(limit: int) -> str:
    return f"a request's body may have at most {limit:,} bytes"
