"""Reports which planted faults each profile catches, and whether a lawful variant raises a finding.

    python benchmarks/strength.py [--seed N] [--only PATTERN]

A fault of planted.py gets a whole run of its op. A fault of tiled.py gets the cases of that run which reach the faulty
kernel, until one fails. That gives the same answer without shrinking a large case, and it tells why a fault is missed:
either no case reaches it, or the bound or the sample of elements lets it pass.
"""

import argparse
import sys
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

from opconform import runner
from opconform.backends.backend import Backend
from opconform.backends.pool import BackendPool
from opconform.cases import Selection, generate
from opconform.judging.trials import attempt_one
from opconform.spec import load

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path[:0] = [str(TESTS), str(TESTS / "backends")]

import lawful  # noqa: E402
import lawful_sums  # noqa: E402
import planted  # noqa: E402
import tiled  # noqa: E402
from tiled_faults import WRONG, reaching  # noqa: E402

PROFILES = ("quick", "full")


def backend(adapter, **options):
    return BackendPool([Backend("test", f"{TESTS}/backends/{adapter}", options)])


def findings(pool, ops, selection):
    results = runner.run(pool, runner.Request(ops, selection), jobs=1)
    if results.failures:
        sys.exit(results.failures[0])
    return results.findings


def try_planted(name, selection):
    op, verdict, _ = planted.FAULTS[name]
    with backend("planted.py:Planted", faults=[name]) as pool:
        return "caught" if any(found.verdict == verdict for found in findings(pool, [op], selection)) else "missed"


def try_tiled(name, selection):
    passed = 0
    with backend("tiled.py:Tiled", fault=name) as pool:
        for case in reaching(name, generate(load(tiled.FAULTS[name].op), selection)):
            judgement = attempt_one(pool.sessions[0], case).judgement
            if judgement.verdict in WRONG:
                return "caught"
            if judgement.verdict not in ("pass", "undefined"):
                sys.exit(f"{name} is broken: {judgement.verdict}: {judgement.message}")
            passed += 1
    return f"missed ({passed} reached it)"


def report_faults(module, attempt, seed, only):
    names, caught = [name for name in module.FAULTS if fnmatch(name, only)], Counter()
    for name in names:
        outcomes = {profile: attempt(name, Selection(profile, seed)) for profile in PROFILES}
        caught.update(profile for profile, outcome in outcomes.items() if outcome == "caught")
        print(f"{name:52} {module.FAULTS[name][0]:24} quick {outcomes['quick']:22} full {outcomes['full']}", flush=True)
    print(f"{module.__name__}.py: of {len(names)}, quick catches {caught['quick']} and full {caught['full']}\n")


def main(seed, only):
    report_faults(tiled, try_tiled, seed, only)
    report_faults(planted, try_planted, seed, only)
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
