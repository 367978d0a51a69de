"""Closes a connection whose client has gone quiet in the middle of a request, which uvicorn would keep for ever."""

import asyncio
from typing import TYPE_CHECKING

from .refusals import refusal

if TYPE_CHECKING:
    from uvicorn.protocols.http.h11_impl import H11Protocol as Protocol
else:
    from uvicorn.protocols.http.auto import AutoHTTPProtocol as Protocol


def impatient_protocol(seconds: float) -> type[asyncio.Protocol]:
    """uvicorn's HTTP protocol, waiting no longer than this for a client's next bytes."""

    class ImpatientProtocol(Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._patience = self.loop.call_later(seconds, self._give_up)

        def data_received(self, data: bytes) -> None:
            self._patience.cancel()
            self._patience = self.loop.call_later(seconds, self._give_up)
            super().data_received(data)

        def connection_lost(self, exc: Exception | None) -> None:
            self._patience.cancel()
            super().connection_lost(exc)

        def _give_up(self) -> None:
            request = self.cycle
            if request and not request.response_complete:
                if not request.more_body or request.response_started:
                    # The request is whole, and it is the client who waits.
                    return
                self.transport.write(_timed_out(seconds))
            self.transport.close()

    return ImpatientProtocol


def _timed_out(seconds: float) -> bytes:
    body = bytes(refusal(408, f"no more of the request came for {seconds:g} s").body)
    head = f"HTTP/1.1 408 Request Timeout\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    return f"{head}Connection: close\r\n\r\n".encode() + body
