"""Headless Chromium, from the PATH or from TARE_CHROMIUM."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright


# Playwright keeps an event loop running, which must be gone before another file's tests start theirs.
@pytest.fixture(scope="module")
def browser():
    found = map(
        shutil.which, (os.environ.get("TARE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    )
    program = next(filter(None, found), None)
    if not program:
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a file or a URL, with Playwright's options for a context.

    The test fails on a script's error, on what the page's policy refuses, and on any request to the network.
    """
    contexts, complaints = [], []

    def open_page(address, **options):
        contexts.append(
            browser.new_context(offline=True, **{"viewport": {"width": 1280, "height": 800}} | options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
        page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
        page.on(
            "request",
            lambda sent: sent.url.startswith(("file:", "data:", "blob:")) or complaints.append(sent.url),
        )
        page.goto(address if isinstance(address, str) else address.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
