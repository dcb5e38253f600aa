"""`record`: runs the user's own program against a real provider, and writes a cassette."""

from pathlib import Path
from typing import Any

import click

from harness.cli import guard_options as shared
from harness.cli.options import price_option
from harness.cli.output import say


@click.command("record", context_settings=shared.PROGRAM_FOLLOWS)
@shared.command_argument
@shared.cassette_option
@click.option(
    "--upstream",
    multiple=True,
    metavar="[PROVIDER=]URL",
    help="A provider's base URL. Default: where the program would call.",
)
@shared.allow_host_option
@shared.redact_option
@price_option
@shared.deployment_option
@shared.provider_option
@shared.ceiling_option
def record_command(
    command: tuple[str, ...], cassette: Path, upstream: tuple[str, ...], **options: Any
) -> None:
    """Record your own program's model calls and its tools' HTTP traffic in a cassette.

    COMMAND: Your program, as you would start it.
    """
    from harness.guard.record import record

    record(command, cassette, upstream, shared.read_settings(cassette, **options), say)
