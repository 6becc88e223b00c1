"""Tables and lines for a terminal, or for a pipe."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.cases.generator.coverage import Coverage
from opconform.reports.text.values import printable

_WIDEST_CELL = 32


def table(*headings: str, numeric: range = range(0)) -> Table:
    grid = Table(box=None, pad_edge=False, header_style="bold")
    for k, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if k in numeric else "left", overflow="fold")
    return grid


def new_console() -> Console:
    """Plain and unwrapped when piped. Nothing that it prints is read as markup."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200
    return console


def line(text: str, style: str = "") -> Text:
    """Returns untrusted text as one line that cannot steer the terminal."""
    return Text(printable(text).replace("\n", " "), style)


def columns(headings: Sequence[str], rows: Iterable[Sequence[str]], numeric: range = range(0)) -> list[Text]:
    """A table with exactly one line for each row, or nothing if it has none. Only the last column may be wide."""
    cells = [[line(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(cell.cell_len for cell in column) for column in zip(*cells)]
    for row in cells:
        for k, cell in enumerate(row):
            if k in numeric:
                cell.align("right", widths[k])
            elif k < len(row) - 1:
                cell.truncate(min(widths[k], _WIDEST_CELL), overflow="ellipsis", pad=True)
    lines = [Text("  ").join(row) for row in cells]
    for each in lines:
        each.rstrip()
    lines[0].stylize("bold")
    return lines if lines[1:] else []


def coverage_table(found: Sequence[Coverage]) -> Table:
    headings = ("op", "cases", "dtypes", "attribute values", "pairs", "constraints broken", "layers", "largest")
    grid = table(*headings, "input classes", numeric=range(1, 8))
    for each in found:
        dtypes = [value for value in each.wanted_values if value[0] in each.spec.types]
        others = [value for value in each.wanted_values if value not in dtypes]
        wanted = (
            (dtypes, each.values),
            (others, each.values),
            (each.wanted_pairs, each.pairs),
            (each.rules, each.broken),
        )
        shares = [f"{sum(item in reached for item in items)}/{len(items)}" for items, reached in wanted]
        classes = " ".join(sorted(c for c in each.classes if "=" not in c))
        grid.add_row(each.spec.op, f"{each.cases:,}", *shares, str(len(each.layers)), f"{each.largest:,}", classes)
    return grid
