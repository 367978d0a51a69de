"""What whoever starts the server decides. No request can change it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """`host_names` are those that the server answers to, apart from `localhost` and IP addresses."""

    workers: int = 4
    seconds_per_job: float = 60
    model: str | None = None
    host_names: tuple[str, ...] = ()
