"""A scripted OpenAI-compatible server on loopback, and the problems and replies that the tests share."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event
from typing import NamedTuple

KEY = "sk-test-0123456789abcdef"
PROBLEM = "Ann has 12 pens. Ben has 5 more pens than Ann. How many pens has Ben?"
RIGHT = 'AMOUNT "Ann" 12\nMORE "Ben" 5 "Ann"\nASK "Ben"\n'
FOREIGN = RIGHT.replace("12", "31")
PLAIN = 'HL "Ann" 0 12\nHL "Ben" 1 12 5\nVL 12 0 1\nHB "12" N 0 0 12\nHB "5 more" N 1 12 17\nHB "?" S 1 0 17\n'
FLOATING = PLAIN.replace("S 1 0 17", "S 1 0 18")
HANG = object()


class Raw(NamedTuple):
    status: int
    body: object


def reply(draft, answer=None):
    return f"Analysis: a comparison.\n```dsl\n{draft}```" + (f"\nAnswer: {answer}" if answer else "")


def completion(text, ending="stop"):
    return Raw(200, {"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": ending}]})


def failure(status, message):
    return Raw(status, {"error": {"message": message}})


def has_image(message):
    return isinstance(message["content"], list)


def text_of(message):
    return message["content"][-1]["text"] if has_image(message) else message["content"]


class Server(ThreadingHTTPServer):
    """`script` is a function of the messages, or a list of replies whose last one repeats."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.keys, self.closing = [], [], [], Event()

    def respond(self, request):
        self.requests.append(request)
        if callable(self.script):
            return self.script(request["messages"])
        return self.script[min(len(self.requests), len(self.script)) - 1]

    def heard(self, call):
        return self.requests[call]["messages"][-1]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.keys.append(self.headers["Authorization"])
        response = self.server.respond(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if response is HANG:
            self.server.closing.wait()
            return
        status, body = response if isinstance(response, Raw) else completion(response)
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass
