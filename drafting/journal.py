"""Keeps each reply on disk as it arrives, so that a second run repeats no finished call."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from copy import copy
from hashlib import sha256
from pathlib import Path
from threading import Event, Lock

from .chat import ChatMessage, ChatModel, UnavailableError


class Journal:
    """A `ChatModel`. `identity` is whatever, apart from the messages, makes a reply another one."""

    def __init__(self, model: ChatModel, path: Path, identity: str) -> None:
        self._model, self._path, self._identity, self._lock = model, path, identity, Lock()
        self.stopped = Event()
        self._execute("CREATE TABLE IF NOT EXISTS replies (request TEXT PRIMARY KEY, reply TEXT)")

    def for_copy(self, number: int) -> "Journal":
        """The journal for a further copy of a problem, which gets replies of its own. Copy 0 is the problem itself."""
        journal = copy(self)
        journal._identity += f" copy {number}" if number else ""
        return journal

    def reply(self, messages: Sequence[ChatMessage], figure: bytes | None = None) -> str:
        # The figure follows from the messages.
        request = sha256(json.dumps([self._identity, messages]).encode()).hexdigest()
        if kept := self._execute("SELECT reply FROM replies WHERE request = ?", request):
            return kept[0]
        if self.stopped.is_set():
            raise UnavailableError("the run was stopped")
        self._execute("INSERT OR IGNORE INTO replies VALUES (?, ?)", request, self._model.reply(messages, figure))
        # Where two threads asked the same, both go on from the reply that a later run will find.
        return self.reply(messages)

    def _execute(self, statement: str, *values: str) -> list[str]:
        try:
            with self._lock, closing(sqlite3.connect(self._path)) as database, database:
                return [row[0] for row in database.execute(statement, values)]
        except sqlite3.Error as error:
            raise UnavailableError(f"cannot keep replies in {self._path}: {error}") from None
