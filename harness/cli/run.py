"""`run`: measures scenarios on adapters, and writes the results and the report."""

from pathlib import Path
from typing import Literal, get_args

import click

from harness.cli.options import PATH, price_option, read_prices, timeout_option
from harness.cli.output import json_option, say
from harness.errors import INTERRUPTED, BadInput, CannotMeasure
from harness.files.write import require_writable
from harness.wire import ModelProtocol

_MAX_TRIALS = 10_000


@click.command("run")
@click.option(
    "--scenario", multiple=True, metavar="NAME|FILE", help="Repeatable. Default: the five core scenarios."
)
@click.option(
    "--conversations",
    type=PATH,
    multiple=True,
    metavar="PATH",
    help="Repeatable. Replay your own conversations, from chat JSON Lines, cassettes or traces.",
)
@click.option(
    "--sample",
    type=click.IntRange(1),
    metavar="N",
    help="Replay only N conversations of each file, always the same.",
)
@click.option(
    "--credit", metavar="TEXT", help="Where the conversations came from. It is shown with their figures."
)
@click.option(
    "--adapter",
    multiple=True,
    metavar="NAME[:VARIANT]|DIR",
    help="Repeatable. Its baseline runs too. Default: the five frameworks. Or: all.",
)
@click.option(
    "--suite",
    multiple=True,
    metavar="NAME|FILE",
    help="Repeatable. A set of experiments, which --scenario then picks from.",
)
@click.option("--protocol", type=click.Choice(get_args(ModelProtocol)), help="Default: each adapter's own.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE[,VALUE]",
    help="A parameter. Several values make a sweep.",
)
@click.option(
    "--with",
    "releases",
    multiple=True,
    metavar="PACKAGE==VERSION",
    help="Repeatable. Measure this release, not the locked one. For npm also PACKAGE@VERSION.",
)
@click.option("--dated", is_flag=True, help="Give the --with release the dependencies of its own day.")
@click.option(
    "--repeat", type=click.IntRange(1, _MAX_TRIALS), help="Trials a cell. Default: the scenario's own."
)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    help="Trials at once. Default: the cores, up to 4. Timed trials spare one.",
)
@click.option(
    "--replies",
    type=click.Choice(["cassette", "scripted", "live"]),
    help="Who answers. Default: the cell's cassette where there is one, else scripted.",
)
@click.option(
    "--upstream", metavar="URL", help="The live provider's base URL. The key comes from its usual variable."
)
@click.option(
    "--model",
    metavar="NAME",
    help="Default: a recording's own, else gpt-4o, or claude-sonnet-4-5 on messages.",
)
@click.option(
    "--sandbox/--no-sandbox",
    default=True,
    show_default=True,
    help="Run code that a live model wrote under bubblewrap. Without, it can reach your files.",
)
@click.option("--record", is_flag=True, help="Write a cassette for each cell.")
@click.option(
    "--cassettes", type=PATH, metavar="DIR", help="Default: the shipped ones, or ./cassettes with --record."
)
@timeout_option
@click.option(
    "--out",
    type=PATH,
    default="reports/latest",
    show_default=True,
    metavar="DIR",
    help="Where the results and the report go.",
)
@click.option("--resume", is_flag=True, help="Keep the trials in --out, and run only those that are missing.")
@click.option(
    "--remeasure",
    multiple=True,
    metavar="NAME",
    help="Repeatable. With --resume, run this adapter and its variants again, as after a change to it.",
)
@click.option("--shard", metavar="I/N", help="Run one of N shares of the cells. `merge` joins them.")
@click.option("--cluster", metavar="ADDRESS", help="Send the trials to the workers of this Dask scheduler.")
@price_option
@json_option
def run_command(
    scenario: tuple[str, ...],
    conversations: tuple[Path, ...],
    sample: int | None,
    credit: str | None,
    adapter: tuple[str, ...],
    suite: tuple[str, ...],
    protocol: ModelProtocol | None,
    settings: tuple[str, ...],
    releases: tuple[str, ...],
    dated: bool,
    repeat: int | None,
    jobs: int | None,
    replies: Literal["cassette", "scripted", "live"] | None,
    upstream: str | None,
    model: str | None,
    sandbox: bool,
    record: bool,
    cassettes: Path | None,
    timeout: float,
    out: Path,
    resume: bool,
    remeasure: tuple[str, ...],
    shard: str | None,
    cluster: str | None,
    price: tuple[str, ...],
    json_file: str | None,
) -> None:
    """Measure scenarios on adapters, and write the results and the report."""
    from harness.cli.progress import RunProgress
    from harness.cli.run_summary import print_results
    from harness.files.lock import locked_output
    from harness.report.write import write_report
    from harness.results.prepare_run_folder import refuse_foreign_pages
    from harness.runner.matrix import plan_cells
    from harness.runner.override_releases import with_releases
    from harness.runner.plan_and_shards import read_shard
    from harness.runner.run import Run
    from harness.runner.select_replies import Sources

    require_writable(out, "--out")
    refuse_foreign_pages(out)
    share = None if shard is None else read_shard(shard)
    if cluster is not None and not cluster.strip():
        raise BadInput("--cluster needs a scheduler's address, such as tcp://127.0.0.1:8786.")
    sources = Sources(replies, upstream, cassettes, record, remote=bool(cluster))
    prices = read_prices(price)
    cells = plan_cells(
        scenario,
        adapter,
        settings,
        repeat,
        suites=suite,
        protocol=protocol,
        model=model,
        conversations=conversations,
        sample=sample,
        credit=(credit or "").strip(),
        live=sources.wanted == "live",
    )
    for name, file in {cell.scenario.name: cell.scenario.file for cell in cells}.items():
        for each in file.left_out if file else ():
            say(f"{name}: {each.conversation} is left out, because {each.cause}.")
    cells = with_releases(cells, releases, dated)
    with locked_output(out):
        with RunProgress(sum(cell.trials for cell in cells)) as progress:
            usual = (cells, sources, out, jobs, timeout, progress, prices, sandbox)
            run = Run(*usual, resume=resume, remeasure=remeasure, shard=share, cluster=cluster)
            progress.expect(len(run.missing))
            results = run.execute()
        if not results.complete:
            kept = f"the {len(results.cells)} of {len(run.cells)} cells that have a finished trial"
            say(f"Interrupted. Keeping {kept}. --resume runs the rest.")
        write_report(results, out)
    print_results(results, out, json_file)
    if not results.complete:
        raise SystemExit(INTERRUPTED)
    if any(cell.status == "error" for cell in results.cells):
        if releases and not dated:
            say("If an old release does not work with today's dependencies, try --dated.")
        raise SystemExit(CannotMeasure.exit_code)
