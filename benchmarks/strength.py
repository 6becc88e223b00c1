"""How many planted faults each profile catches, and whether a lawful variant raises a finding.

python benchmarks/strength.py [SEED]
"""

import sys
from pathlib import Path

from opconform import runner
from opconform.backends.backend import Backend
from opconform.backends.pool import BackendPool
from opconform.cases import Selection
from opconform.cases.formats.files import decode_case

BACKENDS = Path(__file__).resolve().parents[1] / "tests" / "backends"
sys.path.insert(0, str(BACKENDS))

from lawful import VARIANTS  # noqa: E402
from planted import FAULTS  # noqa: E402


def findings(adapter, ops, selection, **options):
    with BackendPool([Backend("test", f"{BACKENDS}/{adapter}", options)]) as pool:
        results = runner.run(pool, runner.Request(ops, selection))
    if results.failures:
        sys.exit(results.failures[0])
    return results.findings


def main(seed):
    caught, sizes = {"quick": 0, "full": 0}, []
    for name, (op, verdict, _) in FAULTS.items():
        found = {p: findings("planted.py:Planted", [op], Selection(p, seed), faults=[name]) for p in caught}
        for profile in caught:
            caught[profile] += any(finding.verdict == verdict for finding in found[profile])
        sizes += [decode_case(finding.case).size for finding in found["full"]]
        told = [f"{finding.verdict} {finding.classes}" for finding in found["full"]]
        print(f"{name}: quick {len(found['quick'])}, full {told}", flush=True)
    print(f"caught of {len(FAULTS)}: {caught}; {sum(size <= 16 for size in sizes)} of {len(sizes)} witnesses are small")
    lawful = {f"lawful.py:{cls.__name__}": cls.OPS for cls in VARIANTS}
    for adapter, ops in lawful.items():
        print(
            f"{adapter}: {[finding.title for finding in findings(adapter, ops, Selection('full', seed))]}", flush=True
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
