"""The examples in the docs."""

import re

import pytest
from support import ROOT

from opconform.cases import read_cases
from opconform.config import read_config
from opconform.expectation_file import read_expectations

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language, folder, name):
    """Saves the page's first block in that language."""
    (folder / name).write_text(re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[1])
    return folder / name


def test_example_files_are_read(tmp_path):
    assert len(read_cases(block("formats.md", "yaml", tmp_path, "a.yaml"))) == 2
    assert read_expectations(block("gate.md", "yaml", tmp_path, "b.yaml")).known[0].classes == ["inf"]
    assert read_config(block("vendors.md", "yaml", tmp_path, "c.yaml")).backends[0].precision == "tf32"
    assert len(read_config(ROOT / "examples" / "vendors.yaml").backends) == 4


def test_example_programs_run(cli):
    block("vendors.md", "python", cli.folder, "file.py")
    assert "Passed" in cli("run", "--backend", "file.py:Mine", "--op", "Neg,Tanh")
    block("running.md", "python", cli.folder, "test_strategy.py")
    block("gate.md", "python", cli.folder, "test_gate.py")
    assert "2 passed" in cli("-k", "negation or ConcatOffset", "--hypothesis-seed=0", module="pytest")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
