"""`export` and `verify`."""

import subprocess

import pytest
from numpy_backend import NumPy
from numpy_runtime import answer
from support import ROOT

from opconform.adapters import Rejected


@pytest.fixture
def run_c(cli):
    cli("export", "--op", "Neg", "--out", "vectors")

    def run(negate="return -x;"):
        source = (ROOT / "examples" / "neg.c").read_text().replace("return -x;", negate)
        subprocess.run(
            ["cc", "-Wall", "-Werror", "-xc", "-", "-o", "neg"], input=source, text=True, cwd=cli.folder, check=True
        )
        subprocess.run(["./neg", "vectors"], cwd=cli.folder, check=True)

    return run


def test_a_c_program_passes_and_a_wrong_one_fails(cli, run_c):
    run_c()
    cli("verify", "vectors")
    assert cli.results()["backends"]["neg.c"]["ops"]["Neg"]["runs"] == ["float32"]
    assert cli.counts("Neg")["pass"] > 20
    run_c("return x == 0 ? 0 : -x;")
    cli("verify", "vectors", status=1)
    assert [(f["verdict"], f["classes"]) for f in cli.results()["findings"]] == [("wrong-value", ["zero"])]
    cli("verify", "vectors", "--expect", "known.yaml", "--update")


def test_missing_truncated_or_stale_outputs_never_pass(cli, run_c):
    assert "outputs.jsonl is missing" in cli.error("verify", "vectors", status=3)
    run_c()
    damages = [
        ("outputs.bin", lambda b: b[:-1], 3, "ends before the outputs"),
        ("outputs.bin", lambda b: b"0" * 64 + b[64:], 3, "is stale"),
        ("outputs.jsonl", lambda b: b[:-9], 3, "has no answer for case"),
        ("outputs.jsonl", lambda b: b + b.splitlines()[1], 2, "has an answer already"),
        ("outputs.jsonl", lambda b: b.replace(b"returned", b"ok", 1), 2, "outputs.jsonl:2: status"),
        ("outputs.jsonl", lambda b: b"\xef\xbb\xbf" + b.replace(b"\n", b"\r\n\r\n"), 0, "Passed"),
        ("inputs.bin", lambda b: b"x" + b[1:], 2, "has changed since the export"),
    ]
    for name, damage, status, message in damages:
        whole = (path := cli.folder / "vectors" / name).read_bytes()
        path.write_bytes(damage(whole))
        assert message in cli("verify", "vectors", status=status)
        assert status == 0 or cli("report", status=3)
        path.write_bytes(whole)
    cli("export", "--op", "Neg", "--seed", 1, "--out", "vectors")
    assert "is stale" in cli.error("verify", "vectors", status=3)


def test_lists_attributes_and_rejections(cli):
    cli("export", "--op", "ConcatV2,ConcatOffset,TopKV2,GatherV2", "--cases", 60, "--out", "vectors")
    answer(cli.folder / "vectors", NumPy().run)
    cli("verify", "vectors")
    assert all(cli.counts(op)["pass"] > 40 for op in ("ConcatV2", "ConcatOffset", "TopKV2", "GatherV2"))

    def refuse(*_):
        raise Rejected

    answer(cli.folder / "vectors", refuse)
    cli("verify", "vectors", status=1)
    assert set(cli.counts("ConcatV2")) == {"rejects-valid", "unsupported"}
