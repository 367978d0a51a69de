from ...language import Message


class UnclearQuestion(Exception):
    """The question can be read in no way, or in several. The key is that of a message in the table `doubt`."""

    def __init__(self, key: str, **particulars: object) -> None:
        self.reason = doubt(key, **particulars)


def doubt(key: str, **particulars: object) -> Message:
    """Returns the reason that `messages.toml` has under the key, in its table `doubt`."""
    return Message(f"doubt.{key}", **particulars)
