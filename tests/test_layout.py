"""Every op is defined once in each of its four places, under the name of its family."""

from pathlib import Path

import pytest
from support import ROOT

from opconform.manual.places import CODE_FOLDERS, places
from opconform.spec import families, load


def family_of(path, folder):
    return path.relative_to(folder).parts[0].removesuffix(".py")


@pytest.mark.parametrize("family", families())
def test_each_op_has_one_definition_in_each_place_under_its_family(family):
    folders = {"spec": "spec/ops", **CODE_FOLDERS}
    for op in families()[family]:
        found = {role: [family_of(path, folders[role]) for path in paths] for role, paths in places(load(op)).items()}
        assert found == {role: [family] for role in folders}, op


def test_tests_of_ops_and_covering_cases_are_named_after_families():
    assert {path.stem.removeprefix("test_") for path in ROOT.glob("tests/ops/test_*.py")} == set(families())
    for path in ROOT.glob("tests/covering_cases/*"):
        assert {line.split()[0] for line in path.read_text().splitlines()} <= set(families()[path.stem])


def test_show_prints_the_four_paths(cli):
    files = cli("spec", "show", "Cumsum").partition("\nFiles\n")[2].partition("\n\n")[0]
    paths = dict(line.split() for line in files.splitlines())
    assert list(paths) == ["spec", "reference", "lowering", "numpy"]
    assert paths["lowering"] == "adapters/lowerings/reduction.py"
    assert all(not Path(path).is_absolute() and "Cumsum" in (ROOT / path).read_text() for path in paths.values())


def test_show_prints_two_paths_for_an_op_of_the_users(cli):
    folder = ROOT / "examples" / "custom_ops"
    (cli.folder / "opconform.yaml").write_text(f"format: 1\nops: [{folder}]\n")
    files = cli("spec", "show", "Twice").partition("\nFiles\n")[2].partition("\n\n")[0]
    assert files.split() == ["spec", str(folder / "Twice.yaml"), "reference", str(folder / "reference.py")]
