"""Reports which planted faults each profile catches, and whether a lawful variant raises a finding.

    python benchmarks/strength.py [--seed N] [--only PATTERN]

A fault gets the profile's cases for its op until one fails, and nothing is shrunk. For a missed fault of tiled.py, the
report says how many cases reach the faulty kernel. If any do, the data, the bound or the sample of elements let it
pass. A lawful variant gets a whole run of `full`.
"""

import argparse
import itertools
import sys
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

from opconform import runner
from opconform.backends.backend import Backend
from opconform.backends.pool import BackendPool
from opconform.cases import Selection, generate, layer_groups
from opconform.cases.generator.generate import basic_groups
from opconform.judging.trials import attempt, attempt_one
from opconform.reports.verdicts import DIVERGES
from opconform.spec import load

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path[:0] = [str(TESTS), str(TESTS / "backends")]

import lawful  # noqa: E402
import lawful_sums  # noqa: E402
import planted  # noqa: E402
import tiled  # noqa: E402
from tiled_faults import reaching  # noqa: E402

PROFILES = ("quick", "full")


def backend(adapter, **options):
    return BackendPool([Backend("test", f"{TESTS}/backends/{adapter}", options)])


def findings(pool, ops, selection):
    results = runner.run(pool, runner.Request(ops, selection), jobs=1)
    if results.failures:
        sys.exit(results.failures[0])
    return results.findings


def try_planted(name, session, selection):
    op, verdict, _ = planted.FAULTS[name]
    trials = (trial for group in generate(load(op), selection) for trial in attempt(session, [group]))
    return "caught" if any(trial.judgement.verdict == verdict for trial in trials) else "missed"


def try_tiled(name, session, selection):
    spec, passed = load(tiled.FAULTS[name].op), 0
    for case in reaching(name, itertools.chain(layer_groups(spec, selection), basic_groups(spec, selection))):
        judgement = attempt_one(session, case).judgement
        if judgement.verdict in ("wrong-value", "inaccurate"):
            return "caught"
        if judgement.verdict in DIVERGES:
            sys.exit(f"{name} is broken: {judgement.verdict}: {judgement.message}")
        passed += 1
    return f"missed ({passed} reach it)"


def report_faults(adapter, faults, try_fault, seed, only):
    names, caught = [name for name in faults if fnmatch(name, only)], Counter()
    for name in names:
        with backend(adapter, faults=[name]) as pool:
            outcomes = {profile: try_fault(name, pool.sessions[0], Selection(profile, seed)) for profile in PROFILES}
        caught.update(profile for profile, outcome in outcomes.items() if outcome == "caught")
        print(f"{name:50} {faults[name][0]:22} quick {outcomes['quick']:20} full {outcomes['full']}", flush=True)
    print(f"{adapter}: of {len(names)} faults, quick catches {caught['quick']} and full {caught['full']}\n")


def main(seed, only):
    report_faults("tiled.py:Tiled", tiled.FAULTS, try_tiled, seed, only)
    report_faults("planted.py:Planted", planted.FAULTS, try_planted, seed, only)
    for variant in (*lawful.VARIANTS, *lawful_sums.VARIANTS):
        if fnmatch(variant.__name__, only):
            with backend(f"{variant.__module__}.py:{variant.__name__}") as pool:
                titles = [finding.title for finding in findings(pool, variant.OPS, Selection("full", seed))]
            print(f"{variant.__name__} under full: {titles or 'no finding'}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="*", help="a glob for the names of faults and variants")
    main(**vars(parser.parse_args()))
