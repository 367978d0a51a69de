"""Times `twd serve`, which it starts itself on loopback: `python benchmarks/http_load.py`. Takes about a minute.

The exit status is 1 if any request failed or got another's answer.
"""

import os
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import sync_playwright
from shapes import SHAPES

from twd.dsl.limits import MAX_STATEMENTS
from twd.web.guard import MAX_BODY

sys.path.append(str(Path(__file__).parents[1] / "tests" / "web"))
from serving import EXAMPLES, JSON, serving, tripled

CLIENTS, SECONDS, MOST_REQUESTS_EACH, ROUNDS = 32, 30, 5_000, 5
# From the input event until the frame that holds the new figure is about to be painted.
TIME_AN_EDIT = """text => new Promise(resolve => {
  const start = performance.now(), field = document.getElementById("draft");
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
  }).observe(document.getElementById("figure"), {childList: true});
  field.value = text;
  field.dispatchEvent(new Event("input"));
})"""


def report(name, seconds):
    tail = quantiles(seconds, n=20, method="inclusive")[-1]
    spread = f"median {median(seconds) * 1000:.0f} ms, 95% {tail * 1000:.0f} ms, most {max(seconds) * 1000:.0f} ms"
    print(f"{name}: {spread} (n = {len(seconds)})", flush=True)


def timed_preview(server, draft):
    start = perf_counter()
    reply = server.post("preview", draft=draft, answers=True)
    seconds = perf_counter() - start
    assert reply.status == 200 and reply.json()["svg"], reply.content[:300]
    return seconds


def ordinary_drafts(server):
    drafts = list(EXAMPLES.values()) * ROUNDS
    report("examples, request to reply", [timed_preview(server, draft) for draft in drafts])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(server.url)
        page.wait_for_selector("#figure svg")
        report("examples, edit to figure in Chromium", [page.evaluate(TIME_AN_EDIT, draft) for draft in drafts])


def many_clients(server):
    """Every request has a number of its own, and so an answer of its own."""
    end, seconds = perf_counter() + SECONDS, []

    def client(first):
        outcomes = []
        for amount in range(first, CLIENTS * MOST_REQUESTS_EACH, CLIENTS):
            if (start := perf_counter()) > end:
                break
            try:
                answer = server.post("preview", draft=tripled(amount)).json()["solution"]["answers"][0]["value"]
                outcomes.append("right" if answer == str(3 * amount) else "wrong")
            except (OSError, HTTPException, LookupError, ValueError):
                outcomes.append("failed")
            seconds.append(perf_counter() - start)
        return Counter(outcomes)

    with ThreadPoolExecutor(CLIENTS) as clients:
        counts = sum(clients.map(client, range(2, CLIENTS + 2)), Counter())
    report(f"{CLIENTS} clients for {SECONDS} s", seconds)
    print(f"  {len(seconds) / SECONDS:.0f} a second, {counts['failed']} failed, {counts['wrong']} wrong")
    return counts["failed"] + counts["wrong"]


def beside_large_drafts(server):
    ordinary, large, failed = [], [], 0
    with ThreadPoolExecutor(1) as other_client:
        for shape in SHAPES:
            running = other_client.submit(timed_preview, server, shape(MAX_STATEMENTS))
            while not running.done():
                ordinary.append(timed_preview(server, EXAMPLES["bunny"]))
            if error := running.exception():
                failed += 1
                print(f"  {shape.__name__} failed: {error}")
            else:
                large.append(running.result())
    report("drafts at the size limit", large)
    report("an example meanwhile", ordinary)
    return failed


def oversized_bodies(server):
    seconds = []
    for _ in range(ROUNDS):
        start = perf_counter()
        assert server.send("POST", "/api/solve", b" " * (MAX_BODY + 1), JSON).status == 413
        seconds.append(perf_counter() - start)
    report("413 for an oversized body", seconds)


def main():
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")
    start = perf_counter()
    with serving() as server:
        print(f"start-up: {perf_counter() - start:.1f} s")
        ordinary_drafts(server)
        faults = many_clients(server) + beside_large_drafts(server)
        oversized_bodies(server)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
