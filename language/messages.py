"""What twd has to say, kept as a key and its particulars until a language is chosen."""

from collections.abc import Sequence

from .tables import load_table


class Message:
    """A phrase of `messages.toml`, such as `Message("unknown-row", row=3)`.

    The key is a table and an entry, with `message` as the default entry. A particular may be another message, or a
    tuple, which is worded as a list.
    """

    __slots__ = ("key", "particulars")

    def __init__(self, key: str, /, **particulars: object) -> None:
        self.key, self.particulars = key, particulars

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.particulars) == (other.key, other.particulars)

    def __hash__(self) -> int:
        return hash((self.key, *self.particulars.values()))

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.particulars!r})"

    def __str__(self) -> str:
        return self.text("en")

    def text(self, language: str) -> str:
        """Returns the message in that language."""
        topic, _, entry = self.key.partition(".")
        phrase: str = load_table(language, "messages")[topic][entry or "message"]
        return phrase.format_map(self.worded_particulars(language))

    def worded_particulars(self, language: str) -> dict[str, object]:
        """Returns the particulars as texts and numbers."""
        return {name: _particular(value, language) for name, value in self.particulars.items()}

    def help(self) -> "Message | None":
        """Returns the advice that goes with this message, or else with its table, if there is any."""
        topic, _, entry = self.key.partition(".")
        known = load_table("en", "messages")[topic]
        return next((Message(f"{topic}.{key}") for key in (f"{entry}-help", "help") if key in known), None)


def joined_by(key: str, items: Sequence[Message | str]) -> Message:
    """Returns a list whose last item is joined on by the phrase `key`, as in "Ann, Ben and Cy"."""
    *others, last = items
    return Message(key, first=tuple(others), second=last) if others else Message("text.verbatim", text=last)


def _particular(value: object, language: str) -> object:
    if isinstance(value, tuple):
        return Message("text.comma").text(language).join(str(_particular(item, language)) for item in value)
    return value.text(language) if isinstance(value, Message) else value


def worded(text: Message | str, language: str) -> str:
    """Returns a message in the language, and a user's own words as they are."""
    return text if isinstance(text, str) else text.text(language)
