"""What whoever starts the server decides. No request can change it."""

from dataclasses import dataclass

from ..drafting.loop import Drafter


@dataclass(frozen=True)
class Settings:
    """`host_names` are those that the server answers to, apart from `localhost` and IP addresses.

    A client that sends nothing for `seconds_of_silence` in the middle of a request is dropped. `drafter` answers
    `/api/ask`, and `model` is the name that the page shows for it.
    """

    workers: int = 4
    seconds_per_job: float = 60
    seconds_of_silence: float = 20
    model: str | None = None
    drafter: Drafter | None = None
    host_names: tuple[str, ...] = ()
