"""`inspect`: counts the tokens and cost in recordings without running anything."""

import gc
from dataclasses import asdict
from pathlib import Path

import click

from harness.cli.options import PATH, price_option, read_prices
from harness.cli.output import html_option, json_option, refuse_clashes, write_json
from harness.errors import BadInput
from harness.files.read import MAX_WRITTEN_BYTES, read_text


@click.command("inspect")
@click.argument("paths", type=PATH, nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--instructions",
    "--task",
    "own",
    multiple=True,
    metavar="TEXT",
    help="Text that you wrote, so that the framework's can be told from it. Repeatable.",
)
@click.option(
    "--own-text",
    "own_files",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="The same, from a file. Repeatable.",
)
@click.option("--call", type=int, metavar="N", help="Print this call's request, part by part, and no totals.")
@price_option
@json_option
@html_option
@click.option(
    "--redact", multiple=True, metavar="REGEX", help="Keep what this matches out of the page. Repeatable."
)
def inspect_command(
    paths: tuple[Path, ...],
    own: tuple[str, ...],
    own_files: tuple[Path, ...],
    call: int | None,
    price: tuple[str, ...],
    json_file: str | None,
    html: str | None,
    redact: tuple[str, ...],
) -> None:
    """Show where the tokens and money went in a cassette, a trace or a log, without running anything.

    PATH: Cassettes, traces, logs or chats, or folders of them.
    """
    from harness import api
    from harness.cli.inspect_prompt import print_prompt
    from harness.cli.inspect_totals import print_inspection

    refuse_clashes({"--json": json_file, "--html": html}, *paths, *own_files)
    if html and call is not None:
        raise BadInput("--html cannot go with --call. The page holds every call.")
    if redact and not html:
        raise BadInput("--redact needs --html. It keeps text out of the page.")
    rules = []
    if html:
        from harness.cli import html_pages

        rules = html_pages.given_rules(redact)
    prices = read_prices(price)
    texts = [*own, *(text for path in own_files for text in _texts_in(path))]
    if call is None:
        # Nearly every object lives until the command ends, and a log can make millions.
        gc.disable()
        try:
            inspection, calls, own_text = api.inspect_with_calls(paths, texts, prices, rules)
        finally:
            gc.enable()
        content = inspection.model_dump()
    else:
        stretches = api.inspect_call(paths, call, own_text=texts)
        content = {"call": call, "stretches": [asdict(stretch) for stretch in stretches]}
    if json_file:
        write_json(json_file, content)
    if html:
        html_pages.write_inspection_page(
            html, paths, inspection, calls, own_text, [*api.project_rules(paths), *rules]
        )
    if "-" in (json_file, html):
        return
    if call is None:
        print_inspection(inspection)
    else:
        print_prompt(call, stretches)


def _texts_in(path: Path) -> list[str]:
    """The whole file and each of its lines, because a short text is only found whole."""
    text = read_text(path, MAX_WRITTEN_BYTES)
    # A line of one word, such as a heading, would be found all over a framework's text.
    return [text, *(line for line in text.split("\n") if len(line.split()) > 1)]
