"""`doctor`: whether this machine can install, count and reach what Tare needs."""

from dataclasses import asdict
from typing import Annotated

import typer

from harness.cli.output import JsonOption, say, write_json
from harness.errors import CannotMeasure


def doctor_command(
    upstream: Annotated[
        str | None, typer.Option(metavar="URL", help="Also try to reach this provider. No key is sent.")
    ] = None,
    json_file: JsonOption = None,
) -> None:
    """Check Python, uv, the cache, the package index, proxies, certificates and the optional programs."""
    from harness.cli.doctor_checks import examine
    from harness.wire.providers import check_base_url

    if upstream:
        check_base_url(upstream, "--upstream")
    show = say if json_file == "-" else print
    findings = []
    for finding in examine(upstream):
        show(f"{finding.status:<8}{finding.name:<14}{finding.detail}")
        findings.append(finding)
    failed = [finding.name for finding in findings if finding.status == "failed"]
    if json_file:
        report = {"ok": not failed, "checks": [asdict(finding) for finding in findings]}
        write_json(json_file, report)
    if failed:
        raise CannotMeasure(f"These checks failed: {', '.join(failed)}.")
