"""Serves the app until it is interrupted."""

import socket
from collections.abc import Callable

import uvicorn

from ..dsl import TwdError
from .app import create_app
from .connections import impatient_protocol
from .settings import Settings

_SECONDS_TO_FINISH = 5


def serve(host: str, port: int, settings: Settings, announce: Callable[[str], None]) -> None:
    """`announce` gets the page's address once the workers are warm. Port 0 takes any free port."""
    listener = _listen(host, port)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                announce(f"http://{shown}:{listener.getsockname()[1]}/")

    config = uvicorn.Config(
        create_app(settings),
        http=impatient_protocol(settings.seconds_of_silence),
        log_level="warning",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    with listener:
        Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise TwdError(f"cannot listen on {host} port {port}: {error}; choose another --port or --host") from None
    # asyncio leaves Nagle's algorithm on for a socket made like this one, which holds each reply for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
