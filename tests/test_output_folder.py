"""The output folder replaces only its own files, holds no stale verdict, and loses no witness."""

import signal

import pytest
from support import wait_for

NEG = ("--op", "Neg", "--cases", 30)
BUG = "outputs = [np.array(x)]"
OUT = "opconform-out"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("command", "name"), [("run", "summary.md"), ("run", "results.json"), ("export", "manifest.json")]
)
def test_a_file_of_the_users_is_left_alone(cli, command, name):
    (cli.folder / name).write_text("Ours.\n")
    assert f"{name} is not a file that opconform wrote" in cli.error(command, *NEG, "--out", ".")
    assert contents(cli.folder) == {name: b"Ours.\n"}


def test_a_link_is_not_written_through(cli):
    (cli.folder / OUT).mkdir()
    (cli.folder / "notes.md").write_text("## opconform: what we learnt\n")
    (cli.folder / OUT / "summary.md").symlink_to("../notes.md")
    assert "summary.md is a link" in cli.error("run", "-b", cli.adapter(), *NEG)


def test_another_command_does_not_replace_a_run(cli):
    cli("run", "-b", cli.adapter(BUG), *NEG, "--out", "out", status=1)
    run, witness = cli.results("out"), next((cli.folder / "out/findings").glob("*.json"))
    cli("check", witness, "-b", cli.adapter(), "--out", "out")
    assert (cli.results("out"), cli.results("out/check")["plan"]["command"]) == (run, "check")
    (cli.folder / "own.json").write_bytes(witness.read_bytes())
    cli("check", "own.json", "-b", cli.adapter(), "--out", "out")
    assert (cli.results("out/previous/run"), cli.results("out")["plan"]["command"]) == (run, "check")


def test_old_findings_go_and_the_users_files_stay(cli):
    cli("run", "-b", cli.adapter(BUG), *NEG, status=1)
    (cli.folder / OUT / "findings" / "case-1.json").write_text("{}")
    next((cli.folder / OUT / "findings").glob("*.py")).write_text("# Edited.")
    cli("run", "-b", cli.adapter(), *NEG)
    assert sorted(text for name, text in contents(cli.folder / OUT).items() if "/" in name) == [b"# Edited.", b"{}"]


def test_a_fuzz_witness_outlives_later_runs_and_stays_pinned(cli):
    cli("fuzz", "-b", cli.adapter(BUG), "--op", "Neg", "--seconds", 0.3, "--seed", 1, status=1)
    witnesses = {path.read_bytes() for path in (cli.folder / OUT / "findings").glob("*.json")}
    cli("run", "-b", cli.adapter(BUG), *NEG, status=1)
    cli("run", "-b", cli.adapter(), *NEG)
    assert witnesses and witnesses == set(contents(cli.folder / OUT / "findings" / "kept").values())
    plain = sum(cli.counts("Neg").values())
    cli("run", "-b", cli.adapter(), *NEG, "--pin", f"{OUT}/findings")
    assert sum(cli.counts("Neg").values()) == plain + len(witnesses)


def test_a_backend_that_fails_to_start_leaves_no_old_verdict(cli):
    cli("run", "-b", cli.adapter(), *NEG)
    passed = cli.results()
    (cli.folder / "mine.py").write_text("raise ImportError('no driver')")
    for backend, cause in (("mine.py:Mine", "no driver"), ("absent.py:A", "there is no file")):
        cli("run", "-b", backend, *NEG, status=3)
        summary, junit = ((cli.folder / OUT / name).read_text() for name in ("summary.md", "junit.xml"))
        assert "The run failed" in summary and cause in summary and 'errors="1"' in junit
        assert cli.results(f"{OUT}/previous/run") == passed


def test_a_second_command_is_refused_and_an_early_interrupt_changes_nothing(cli):
    cli("run", "-b", cli.adapter(), *NEG)
    before = contents(cli.folder / OUT)
    (cli.folder / "slow.py").write_text("import time\nopen('starting', 'w')\ntime.sleep(999)\n")
    process = cli.start("run", "-b", "slow.py:A", *NEG)
    wait_for((cli.folder / "starting").exists)
    assert "another command is writing" in cli.error("run", "-b", "mine.py:Mine", *NEG)
    process.send_signal(signal.SIGINT)
    assert "interrupted before any case ran" in process.communicate()[0]
    assert (process.returncode, contents(cli.folder / OUT)) == (3, before)


def test_a_run_that_pins_its_own_folder_can_be_resumed(cli):
    pause = "if op == 'Abs' and not os.path.exists('go'): open('paused', 'w'); time.sleep(999)\n"
    backend = cli.adapter(pause + "if op == 'Neg': " + BUG)
    cli("fuzz", "-b", backend, "--op", "Neg", "--seconds", 0.3, "--seed", 1, status=1)
    command = ("run", "-b", backend, "--op", "Neg,Abs", "--cases", 30, "--jobs", 1, "--pin", f"{OUT}/findings")
    process = cli.start(*command)
    wait_for((cli.folder / "paused").exists)
    process.send_signal(signal.SIGINT)
    process.communicate()
    (cli.folder / "go").touch()
    cli(*command, "--resume", status=1)
    assert cli.results()["complete"] and " p" in cli.results()["backends"][backend]["ops"]["Neg"]["record"]["cases"]
