"""What whoever starts the server decides. No request can change it."""

from dataclasses import dataclass

from ..drafting.loop import Drafter


@dataclass(frozen=True)
class Settings:
    """`host_names` are those that the server answers to, apart from `localhost` and IP addresses.

    `drafter` answers `/api/ask`, and `model` is the name that the page shows for it.
    """

    workers: int = 4
    seconds_per_job: float = 60
    model: str | None = None
    drafter: Drafter | None = None
    host_names: tuple[str, ...] = ()
