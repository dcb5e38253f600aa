"""`scenario`: drafts a scenario from a team's own tools."""

import shlex
import sys
from functools import partial
from pathlib import Path

import click

from harness.cli.output import say
from harness.errors import BadInput
from harness.files.write import require_writable, write_atomically

scenario_app = click.Group("scenario", help="Draft a scenario from your own tools.")


@scenario_app.command("new")
@click.argument("file", default="-", metavar="[FILE]")
@click.option(
    "--from",
    "source",
    metavar="FILE|URL",
    help="An OpenAPI file, an MCP tool list, a cassette, a trace, chats, or an MCP server's URL.",
)
@click.option("--from-command", "command", metavar="COMMAND", help="Start this MCP server, and ask it.")
@click.option(
    "--tool", multiple=True, metavar="NAME", help="Repeatable. Keep only these tools. * matches any text."
)
@click.option(
    "--header", multiple=True, metavar="'NAME: VALUE'", help="Repeatable. Sent to the server at the URL."
)
def new_command(
    file: str, source: str | None, command: str | None, tool: tuple[str, ...], header: tuple[str, ...]
) -> None:
    """Draft a scenario that runs as it is. No tool is ever called.

    FILE: Where it goes. Default: standard output.
    """
    from harness.authoring.drafts.compose_conversations import compose_conversations
    from harness.authoring.drafts.compose_task import compose, is_wanted
    from harness.authoring.drafts.read_source import read_server, read_source
    from harness.authoring.drafts.write import as_yaml, refuse_existing
    from harness.proxy_and_tls import without_credentials
    from harness.scenario.conversation_transcript import Conversations

    if (source is None) == (command is None):
        raise BadInput("Name one source: --from FILE, --from URL or --from-command COMMAND.")
    if file != "-":
        refuse_existing(Path(file))
        require_writable(Path(file).parent, "scenario new")
    named, wanted = without_credentials(source or "--from-command"), partial(is_wanted, tool)
    try:
        found = read_server(command or "") if source is None else read_source(source, header, wanted)
        if isinstance(found, Conversations):
            draft = compose_conversations(found, tool, named)
        else:
            draft = compose(found, tool, named)
        text = as_yaml(draft, named)
    except RecursionError:
        raise BadInput(f"{named}: a schema nests too deeply.") from None
    if file == "-":
        # A scenario is UTF-8 in any locale.
        sys.stdout.buffer.write(text.encode())
    else:
        write_atomically(Path(file), text)
    for note in draft.notes:
        say(note)
    counted = (name for name in ("tools", "steps", "conversations") if name in draft.fields)
    say(" ".join(f"{name.capitalize()}: {len(draft.fields[name])}." for name in counted))
    if file != "-":
        say(f"Search {file} for REPLACE, and then: tare run --scenario {shlex.quote(file)}")
