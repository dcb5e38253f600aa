"""Draws each chart once, as SVG for both the HTML page and the Markdown's files."""

from harness.host.runtimes.python.scientific_libraries import needs_report_libraries
from harness.report.render.theme_svg import standalone
from harness.report.view.model import Chart


class ChartCache:
    def __init__(self) -> None:
        self._drawn: dict[int, tuple[Chart, str]] = {}

    def inline(self, chart: Chart) -> str:
        if id(chart) not in self._drawn:
            self._drawn[id(chart)] = chart, _draw(chart, key=str(len(self._drawn)))
        return self._drawn[id(chart)][1]

    def file(self, chart: Chart) -> str:
        return standalone(self.inline(chart))


@needs_report_libraries
def _draw(chart: Chart, key: str) -> str:
    from harness.report.render.matplotlib_charts import draw

    return draw(chart, key)
