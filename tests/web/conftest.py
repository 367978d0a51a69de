import pytest
from playwright.sync_api import expect
from serving import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server():
    with serving("--workers", "2", "--allow-host", "School.Example") as started:
        yield started


@pytest.fixture
def open_page(browser):
    """Opens pages as new visitors, and asserts that none logs an error or asks another host for anything."""
    contexts, problems = [], []

    def opened(url, **options):
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        ours = (url.partition("#")[0], "data:", "blob:")
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: request.url.startswith(ours) or problems.append(request.url))
        page.on("console", lambda message: "Content Security" in message.text and problems.append(message.text))
        page.goto(url)
        page.wait_for_selector("#figure svg")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert problems == []
