def url_of(page):
    """Playwright's `page.url` learns of a script's change only a moment later."""
    return page.evaluate("location.href")
