"""The report as one HTML page that needs no other file and no network."""

from pathlib import Path

import jinja2

from opconform.reports import charts, timing_text, verdicts
from opconform.reports.results import Results, plural
from opconform.reports.text import case_lines


def render(results: Results) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"plural": plural, "case_lines": case_lines, "thousands": "{:,}".format}
    environment.filters["benchmark_row"] = timing_text.benchmark_row
    environment.globals |= {"charts": charts, "text": timing_text, "timing": results.timing}
    ops = {op: result.family for backend in results.backends.values() for op, result in backend.ops.items()}
    return environment.get_template("report.html").render(results=results, verdicts=verdicts, ops=ops)
