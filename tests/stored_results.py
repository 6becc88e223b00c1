"""Results to render, with no backend behind them."""

from pathlib import Path

from support import case_of, f32, nan

from opconform.cases.formats.files import encode_case
from opconform.manual.pages import write_manual
from opconform.reports.folder import OutputFolder
from opconform.reports.results import (
    BackendResult,
    Checked,
    Elsewhere,
    Finding,
    Gate,
    Hazard,
    Known,
    OpResult,
    Plan,
    Remark,
    Results,
    ShownElement,
)
from opconform.reports.timing import BackendTiming, Benchmark, Change, ConfidenceInterval, Timing, Trend

HOSTILE = "</script><img src=x onerror=alert(1)>\"'><!-- ]]> [x](http://x) | `` @all \x1b[31m {{ 1 }} [bold ../$(x)"
SCRIPT = "import sys\n\nif 1 < 2:\n    sys.exit('DIVERGES')\n"


def op_result(family, **dtypes):
    """Each dtype has ten cases of its verdict."""
    return OpResult(
        family=family,
        counts={verdict: 10 * list(dtypes.values()).count(verdict) for verdict in dtypes.values()},
        dtypes={dtype: {verdict: 10} for dtype, verdict in dtypes.items()},
        runs=[dtype for dtype, verdict in dtypes.items() if verdict != "unsupported"],
        missing=[dtype for dtype, verdict in dtypes.items() if verdict == "unsupported"],
    )


def finding(name, backend, verdict, rule, **fields):
    usual = {
        "op": name.partition("-")[0],
        "basis": "documented",
        "says": f"The words of {rule}.",
        "classes": [],
        "dtypes": ["float32"],
        "count": 10,
        "case": encode_case(case_of("Maximum", x=f32(3, 1), y=f32(2, nan))),
        "acceptable": ["z = float32[2] {3.0, nan}"],
        "actual": ["float32[2] {3.0, 1.0}"],
        "script": SCRIPT,
    }
    return Finding(id=name, backend=backend, verdict=verdict, rule=rule, **usual | fields)


def small_run():
    old = {
        "Maximum": op_result("arithmetic", float32="pass", int64="pass"),
        "Tanh": op_result("transcendental", float32="pass", float64="pass"),
        "InplaceSub": op_result("founding", float32="pass", int64="pass"),
        "Sum": op_result("reduction", float32="pass", int64="pass"),
    }
    new = {
        "Maximum": op_result("arithmetic", float32="wrong-value", int64="crash"),
        "Tanh": op_result("transcendental", float32="inaccurate", float64="unsupported"),
        "InplaceSub": op_result("founding", float32="unsupported", int64="unsupported"),
        "Sum": op_result("reduction", float32="pass", int64="unsupported"),
    }
    new["Sum"].counts["undefined"] = 1
    new["Tanh"].error_curves = {"float32": [(-1e30, 0, 8), (-0.5, 1.5, 8), (0, 0, 8), (1e-20, 0.5, 8), (2, 40, 8)]}
    right = ShownElement(
        output="z", index=[0], acceptable="3.0", actual="3.0", wrong=False, operands={"x": "3.0", "y": "2.0"}
    )
    wrong = ShownElement(output="z", index=[1], acceptable="nan", actual="1.0", operands={"x": "1.0", "y": "nan"})
    huge = {"inputs": {"x": {"dtype": "int64", "shape": [1], "values": [2**63 - 1]}}, "attrs": {}}
    results = Results(
        plan=Plan(version="1", suite_version=1, ops=list(old), profile="quick", seed=0),
        catalogue=10,
        gate=Gate(expect="known.yaml"),
        backends={"old": BackendResult(ops=old), "new": BackendResult(ops=new)},
        absent={"far": "there is no such device"},
        findings=[
            finding("Tanh-c", "new", "inaccurate", "function", basis="ruling", known=Known(reason="A short series.")),
            finding(
                "Maximum-b",
                "new",
                "wrong-value",
                "exact",
                classes=["nan"],
                wrong_elements=[wrong],
                excerpt=[right, wrong],
                elsewhere={"old": Elsewhere(verdict="pass", actual=["float32[2] {3.0, nan}"])},
            ),
            finding("Maximum-a", "new", "crash", "survives", dtypes=["int64"], case=huge, actual=["it died"]),
        ],
        hazards=[
            Hazard(
                op="InplaceSub",
                rule="rows-exist",
                says="Rows exist.",
                count=2,
                case=huge,
                outcomes={"old": "an error", "new": "zeros"},
            )
        ],
    )
    results.sort()
    return results


def with_timing(results, ops, backend, text=""):
    def near(value):
        return ConfidenceInterval(value=value, low=0.9 * value, high=1.1 * value)

    sizes = {"small": 256, "large": 2**20}
    timed = [Benchmark(op=op, size=size, elements=n, run=near(n * 1e-8)) for op in ops for size, n in sizes.items()]
    results.timing = Timing(
        started="2030",
        label=text,
        against=text or "old",
        remarks=[text] if text else [],
        backends={backend: BackendTiming(benchmarks=timed)},
        changes=[
            Change(op=op, size="large", backend=backend, outcome="slower", ratio=near(1.5), note=text) for op in ops
        ],
        trends=[
            Trend(op=op, size="large", backend=backend, runs=[text] * 4, medians=[1, 1, 2, 2], steps={2: 2})
            for op in ops
        ],
    )
    return results


def hostile_run():
    """The same hostile text in every place that a user or a backend fills."""
    text = HOSTILE
    result = op_result(text, float32="rejects-valid", int64="unsupported")
    result.reasons = {"unsupported": {text: 10}}
    result.error_curves = {text: [(1, 1, 8)]}
    case = {"inputs": {text: {"dtype": text, "shape": [1], "values": [1]}}, "attrs": {text: text}}
    words = {"op": text, "says": text, "classes": [text], "acceptable": [text], "actual": [text], "script": text}
    words |= {"case": case, "elsewhere": {text: Elsewhere(verdict="pass", actual=[text])}}
    remark = Remark(backend=text, op=text, text=text)
    return Results(
        plan=Plan(version=text, suite_version=1, ops=[text]),
        gate=Gate(expect=text, stale=[remark], lost=[remark]),
        backends={text: BackendResult(about={"version": text}, setup={text: text}, ops={text: result})},
        absent={text + "2": text},
        checked=[Checked(backend=text, op=text, verdict="pass")],
        findings=[
            finding("New-a", text, "rejects-valid", text, **words),
            finding(
                "Known-a", text, "rejects-valid", text, **words, known=Known(reason=text, link="javascript:alert(1)")
            ),
        ],
        hazards=[Hazard(op=text, rule=text, says=text, count=1, case=case, outcomes={text: text})],
    )


def large_run(ops=300, findings=900):
    """Each script has as many lines as a real one, and a few of its own."""
    results, names = small_run(), [f"Op{k}" for k in range(ops)]
    dtypes = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 bfloat16 float16 float32 float64 complex64"
    plain = op_result("family", **dict.fromkeys(dtypes.split(), "pass"))
    curve = [((k - 23.5) ** 21 / 7, k / 7, 8) for k in range(48)]
    rounding = plain.model_copy(update={"error_curves": dict.fromkeys(dtypes.split()[-6:], curve)})
    each = {name: plain if k % 3 else rounding for k, name in enumerate(names)}
    results.backends = {name: BackendResult(ops=each) for name in ("one", "two", "three")}
    shared = "".join(f"a_line_that_every_script_has = {k}  # and that is as long as the others\n" for k in range(60))
    results.findings = [
        results.findings[1].model_copy(
            update={"id": f"Op-{k:x}", "op": names[k % ops], "backend": "one", "script": shared + f"# {k} {'x' * 600}"}
        )
        for k in range(findings)
    ]
    return results


def published(results, folder: Path):
    with OutputFolder(folder) as output:
        output.write(results)
    write_manual(results.finished_ops, folder)
    return (folder / "report.html").as_uri()
