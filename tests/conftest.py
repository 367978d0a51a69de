import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. Playwright keeps an event loop running in this thread, so it ends with each module."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
