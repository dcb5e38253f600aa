"""`check`: runs a program offline against its cassette, and fails if it became more expensive."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from harness.cli import guard_options as shared
from harness.cli.options import price_option
from harness.cli.output import html_option, json_option, refuse_clashes, say, write_json, write_output
from harness.errors import BadInput
from harness.host.split_command import split_command

if TYPE_CHECKING:
    from harness.guard.check import Kill


@click.command("check", context_settings=shared.PROGRAM_FOLLOWS)
@shared.command_argument
@shared.cassette_option
@click.option("--max-growth", metavar="PERCENT", help="The allowance for calls, tokens and cost. Default: 0.")
@click.option(
    "--judge", metavar="tokens|cost", help="Judge only calls and tokens, or only cost. Default: both."
)
@click.option("--max-tool-growth", metavar="PERCENT", help="Judge tool results apart, with this allowance.")
@click.option("--max-calls", type=int, metavar="N", help="A budget for calls.")
@click.option("--max-tokens", type=int, metavar="N", help="A budget for input tokens.")
@click.option("--max-cost", metavar="USD", help="A budget for the cost of one run.")
@click.option("--strict/--no-strict", default=None, help="Allow no change but ids and dates.")
@click.option("--update", is_flag=True, help="Accept the new requests, and keep the replies.")
@click.option("--base", metavar="GIT_REF", help="Also show the change from this commit's cassette.")
@click.option(
    "--max-base-growth", metavar="PERCENT", help="Fail past this growth since --base. Default: no limit."
)
@click.option("--ignore", multiple=True, metavar="REGEX", help="Leave what this matches out of the verdict.")
@shared.allow_host_option
@shared.redact_option
@click.option("--kill-at", metavar="PERCENT", help="SIGKILL it at this share of the recorded calls.")
@click.option("--resume", metavar="COMMAND", help="What to run after the kill. Default: the same.")
@price_option
@shared.deployment_option
@shared.provider_option
@shared.ceiling_option
@json_option
@click.option("--markdown", metavar="FILE", help="Write the verdict for a pull request.")
@click.option("--junit", metavar="FILE", help="Write the verdict as JUnit XML.")
@html_option
@click.pass_context
def check_command(
    context: click.Context,
    /,
    command: tuple[str, ...],
    cassette: Path,
    update: bool,
    base: str | None,
    kill_at: str | None,
    resume: str | None,
    json_file: str | None,
    markdown: str | None,
    junit: str | None,
    html: str | None,
    **options: Any,
) -> None:
    """Run your program against its cassette, with all its HTTP replayed, and fail if it costs more.

    COMMAND: Your program, as you would start it.
    """
    from harness.guard.check import check

    began = time.monotonic()
    settings = shared.read_settings(cassette, **options)
    refuse_clashes({"--json": json_file, "--markdown": markdown, "--junit": junit, "--html": html}, cassette)
    kill = _read_kill(kill_at, resume, command)
    if kill and update:
        raise BadInput("--update cannot go with --kill-at, because a crashed run is no baseline.")
    if options["max_base_growth"] is not None and base is None:
        raise BadInput("--max-base-growth needs --base, such as --base origin/main.")
    quiet = "-" in (json_file, markdown, junit, html)
    own, since, checker = check(command, cassette, settings, update, kill, quiet, say, base)

    from harness.cli.check_accept_hint import accepting_command
    from harness.guard.compare.base_commit import held_to_base
    from harness.guard.output.how_to_accept import how_to_accept, past_base, remedy_for
    from harness.guard.output.one_cassette import CassetteReport
    from harness.output.job_summary import add_to_job_summary

    verdict = held_to_base(own, since)

    def report(published: bool) -> CassetteReport:
        remedies = past_base([since])
        if remedy := remedy_for(own):
            accepting = accepting_command(remedy, context.params, settings, published)
            remedies.insert(0, how_to_accept(remedy, accepting, own.no_update_because))
        return CassetteReport(verdict, str(cassette), since, remedies)

    say(report(published=False).text().rstrip())
    published = report(published=True)
    add_to_job_summary(published.markdown())
    if json_file:
        write_json(json_file, verdict.model_dump() | {"base": since.model_dump() if since else None})
    if markdown:
        write_output(markdown, published.markdown())
    if junit:
        write_output(junit, published.junit(time.monotonic() - began))
    if html:
        from harness.cli.html_pages import write_check_page

        write_check_page(html, published, checker.comparison())
    raise SystemExit(verdict.exit_code)


def _read_kill(kill_at: str | None, resume: str | None, command: tuple[str, ...]) -> "Kill | None":
    from harness.guard.check import Kill

    if kill_at is None:
        if resume is not None:
            raise BadInput("--resume needs --kill-at, such as --kill-at 60%.")
        return None
    try:
        percent = float(kill_at.rstrip("% "))
    except ValueError:
        percent = -1
    # A bare 0.6 may well be meant as 60%.
    if not 0 <= percent <= 100 or (0 < percent < 1 and "%" not in kill_at):
        raise BadInput(f"--kill-at {kill_at}: give a percentage from 0 to 100, such as 60%.")
    return Kill(percent, split_command(resume or "", "--resume") or command)
