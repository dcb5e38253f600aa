"""`bisect`: finds the release at which a metric changed."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli.options import PATH
from harness.cli.output import json_option, refuse_clashes, say, write_json
from harness.errors import BadInput, CannotMeasure

if TYPE_CHECKING:
    from harness.tracking.bisect import Reading


@click.command("bisect")
@click.argument("package")
@click.option("--old", "--good", required=True, metavar="VERSION", help="A release before the move.")
@click.option("--new", "--bad", metavar="VERSION", help="One after it. Default: the newest.")
@click.argument("command", nargs=-1, metavar="[-- COMMAND]")
@click.option(
    "--metric",
    default="input_tokens",
    show_default=True,
    metavar="NAME",
    help="What moved. `failed` is the status, or the verdict of check.",
)
@click.option("--adapter", metavar="NAME[:VARIANT]|DIR", help="Default: the one that has the package.")
@click.option("--scenario", metavar="NAME|FILE", help="Default: research.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="A parameter.")
@click.option("--repeat", type=click.IntRange(1), help="Trials a release. Default: 10 for a timing.")
@click.option("--cassette", type=PATH, metavar="FILE", help="The recording of your program.")
@click.option(
    "--requirements",
    "-r",
    type=PATH,
    metavar="FILE",
    help="What else your program needs, or its package.json.",
)
@click.option("--dated", is_flag=True, help="Give each release the dependencies of its own day.")
@click.option("--all", "every", is_flag=True, help="Find every move, not only the main one.")
@json_option
def bisect_command(
    package: str,
    old: str,
    new: str | None,
    command: tuple[str, ...],
    metric: str,
    adapter: str | None,
    scenario: str | None,
    settings: tuple[str, ...],
    repeat: int | None,
    cassette: Path | None,
    requirements: Path | None,
    dated: bool,
    every: bool,
    json_file: str | None,
) -> None:
    """Find the release at which a metric moved, for an adapter or for your own program.

    PACKAGE: The package whose releases are tried.

    COMMAND: Your own program, with --cassette.
    """
    from harness.tracking.bisect import as_text, bisect, reading_line
    from harness.tracking.bisect_adapter import AdapterProbe
    from harness.tracking.bisect_program import CommandProbe

    refuse_clashes({"--json": json_file}, *filter(None, (cassette, requirements)))
    probe: AdapterProbe | CommandProbe
    if command or cassette or requirements:
        if not command or not cassette:
            raise BadInput("Your own program needs both parts: --cassette FILE -- COMMAND.")
        if adapter or scenario or settings or repeat:
            raise BadInput("--adapter, --scenario, --set and --repeat do not go with a command.")
        probe = CommandProbe(package, metric, cassette, command, requirements, dated)
    else:
        probe = AdapterProbe(package, metric, adapter, scenario or "research", settings, repeat, dated)
    name = probe.runtime.package_name(package)
    versions = probe.runtime.release_range(name, old, new, requirements)
    say(f"{name} has {len(versions)} releases from {versions[0]} to {versions[-1]}.")

    def measure(version: str) -> "Reading":
        reading = probe.measure(version)
        say(reading_line(name, metric, reading))
        return reading

    found = bisect(name, metric, versions, measure, probe.differ, every)
    (say if json_file == "-" else print)(as_text(found))
    if json_file:
        write_json(json_file, found.model_dump())
    if found.verdict == "narrowed":
        raise SystemExit(CannotMeasure.exit_code)
