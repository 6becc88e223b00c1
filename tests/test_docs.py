"""The examples in the docs."""

import re
import shlex
import shutil
import subprocess

import pytest
from support import BACKENDS, ROOT

from opconform.backends.config import read_config
from opconform.cases import read_cases
from opconform.gate.known import read_expectations

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language, folder, name):
    """Saves the page's first block in that language."""
    (folder / name).write_text(re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[1])
    return folder / name


def test_example_files_are_read(tmp_path):
    assert len(read_cases(block("formats.md", "yaml", tmp_path, "a.yaml"))) == 2
    assert (
        read_expectations(block("gate.md", "yaml", tmp_path, "b.yaml")).baselines[0].ops["MaxPool"]["cases"] == "0-611"
    )
    assert read_config(block("vendors.md", "yaml", tmp_path, "c.yaml")).backends[0].declared.precision == "tf32"
    assert len(read_config(ROOT / "examples" / "vendors.yaml").backends) == 4


def test_example_programs_run(cli):
    block("vendors.md", "python", cli.folder, "file.py")
    assert "Passed" in cli("run", "--backend", "file.py:Mine", "--op", "Neg,Tanh")
    block("running.md", "python", cli.folder, "test_strategy.py")
    block("gate.md", "python", cli.folder, "test_gate.py")
    assert "2 passed" in cli("-k", "negation or ConcatOffset", "--hypothesis-seed=0", module="pytest")


def shrunk(words):
    """The command on the NumPy backend, and with one op and few cases, where it would take longer."""
    text = re.sub(r"(-b|--backend) tf-\w+", r"\1 new", shlex.join(words))
    if words[0] in ("run", "bench", "fuzz"):
        text = re.sub(r"--op \S+|--profile \w+", "", re.sub(r"--seconds \d+", "--seconds 0.2", text))
        text += " --op Neg" + " --cases 24" * (words[0] == "run")
    return shlex.split(text)


@pytest.mark.parametrize("page", ["../README.md", "running.md", "gate.md", "timing.md", "vendors.md", "specs.md"])
def test_commands_run(cli, page):
    """Those that install something, or need what was installed, are left out."""
    adapter = {"adapter": f"{BACKENDS}/numpy_backend.py:NumPy"}
    (cli.folder / "opconform.yaml").write_text(str({"format": 1, "backends": {"new": adapter, "old": adapter}}))
    shutil.copytree(ROOT / "examples", cli.folder / "examples")
    block("vendors.md", "python", cli.folder, "my_adapter.py")
    block("formats.md", "yaml", cli.folder, "cases.yaml")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
    lines = [line.strip() for text in blocks if "pip install" not in text for line in text.strip().splitlines()]
    assert any(line.startswith("opconform") for line in lines)
    for line in lines:
        program, *words = shlex.split(line, comments=True)
        if "last-week" in words:
            shutil.copytree(cli.folder / "opconform-out" / "bench", cli.folder / "last-week")
        if program == "cc":
            subprocess.run(line, shell=True, cwd=cli.folder, check=True)
        elif program == "opconform":
            process = cli.start(*shrunk(words))
            output, _ = process.communicate(timeout=400)
            # What a comparison of timings decides depends on the machine.
            timed = "--against" in words or "last-week" in words
            assert process.returncode in ((0, 1, 3) if timed else (0,)) and "error:" not in output, output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
