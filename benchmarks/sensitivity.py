"""Measures how often the bounds catch a small error. Writes the tables of docs/sensitivity.md, and CI's floors.

python benchmarks/sensitivity.py
"""

import sys
from pathlib import Path

from opconform.cases import Selection, layer_groups
from opconform.cases.generator.generate import basic_groups
from opconform.spec import load

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "tests" / "backends")]

from bound_sensitivity import ERRORS, Share, measure, rounding_ops, sample, write_floors  # noqa: E402

PAGE = ROOT / "docs" / "sensitivity.md"
FIRST_TABLE = "## Small cases and sweeps\n"
"""The page is rewritten from this heading on."""


def cases_of(groups):
    return (case for group in groups if not group.call.broken for case in group.cases)


def cell(share):
    return f"{100 * share.caught // share.inexact}% of {share.inexact:,}" if share and share.inexact else ""


def total(shares):
    shares = list(filter(None, shares))
    return Share(sum(share.caught for share in shares), sum(share.inexact for share in shares))


def table(rows):
    """Returns a Markdown table of the shares of each op, after a row for all ops together."""
    rows = {op: shares for op, shares in rows.items() if shares}
    overall = {dtype: total(shares.get(dtype) for shares in rows.values()) for dtype in ERRORS}
    lines = [f"| op | {' | '.join(ERRORS)} |", "|---|" + "--:|" * len(ERRORS)]
    for op, shares in {"**all**": overall, **rows}.items():
        lines.append(f"| {op} | {' | '.join(cell(shares.get(dtype)) for dtype in ERRORS)} |")
    return "\n".join(lines) + "\n"


def main():
    small, layers, floors = {}, {}, {}
    for op in rounding_ops():
        print(op, end=" ", flush=True)
        floors[op] = measure(sample(op))
        if floors[op]:
            small[op] = measure(cases_of(basic_groups(load(op), Selection())))
            layers[op] = measure(cases_of(layer_groups(load(op), Selection())))
    write_floors(floors)
    method = PAGE.read_text("utf-8").partition(FIRST_TABLE)[0]
    sections = [method + FIRST_TABLE, table(small), "## Layer-shaped cases\n", table(layers)]
    PAGE.write_text("\n".join(sections), "utf-8")
    print("\nWrote docs/sensitivity.md and tests/sensitivity_floors.txt.")


if __name__ == "__main__":
    main()
