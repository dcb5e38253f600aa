"""The options that `record` and `check` share, and how they join the project's settings."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from harness.cli.options import PATH, read_prices
from harness.cli.output import say
from harness.wire.providers import PROVIDERS

if TYPE_CHECKING:
    from harness.guard.settings import Settings

PROGRAM_FOLLOWS = {"allow_interspersed_args": False}
"""Whatever follows the program's name belongs to the program, even where `--` was left out."""

command_argument = click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
cassette_option = click.option("--cassette", type=PATH, required=True, metavar="FILE", help="The recording.")
redact_option = click.option(
    "--redact",
    multiple=True,
    metavar="REGEX",
    help="Put a placeholder in place of what this matches. Repeatable.",
)
deployment_option = click.option(
    "--deployment",
    multiple=True,
    metavar="NAME=MODEL",
    help="The model behind an Azure deployment, if replies do not say.",
)
provider_option = click.option(
    "--provider",
    multiple=True,
    metavar="NAME",
    help=f"Set this provider's base URL variables, and no other's: {', '.join(PROVIDERS)}.",
)
allow_host_option = click.option(
    "--allow-host",
    multiple=True,
    metavar="HOST",
    help="Let the tools' requests to this host through, unrecorded. Repeatable.",
)
ceiling_option = click.option(
    "--ceiling", type=click.IntRange(1), metavar="CALLS", help="Kill a program that makes more calls."
)

_FLAGS = {
    "deployments": "deployment",
    "providers": "provider",
    "prices": "price",
    "allow_hosts": "allow_host",
}


def flag_of(setting: str) -> str:
    return "--" + _FLAGS.get(setting, setting).replace("_", "-")


def read_settings(cassette: Path, **options: Any) -> "Settings":
    """The project's settings for a cassette, overridden by the options that were given."""
    from harness.guard.settings import project_settings

    options["price"] = [each.model_dump() for each in read_prices(options.get("price", ()))]
    setting_of = {flag: setting for setting, flag in _FLAGS.items()}
    given = {setting_of.get(name, name): value for name, value in options.items() if value not in ([], ())}
    settings = project_settings(cassette, Path()).updated(given, flag_of)
    for note in settings.notes:
        say(note)
    return settings
