"""JUnit XML: a suite for each backend, and a test for each op."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree

from opconform.reports.results import EVERY_OP, Finding, Results, plural
from opconform.reports.text.timing_text import benchmark_row, change_row
from opconform.reports.text.values import finding_lines, printable
from opconform.reports.timing import Timing
from opconform.reports.verdicts import judged


@dataclass(frozen=True, slots=True)
class Test:
    name: str
    state: str
    """`passed`, `failure`, `error`, `skipped`, or `known` for a failure that was expected."""
    message: str = ""
    detail: str = ""
    seconds: float = 0


def op_test(results: Results, backend: str, op: str) -> Test:
    """One op on one backend, as the gate sees it."""
    return _op_test(results, backend, op, results.findings_by_op().get((backend, op), ()))


def _op_test(results: Results, backend: str, op: str, findings: Sequence[Finding]) -> Test:
    result, gate = results.backends[backend].ops[op], results.gate
    failing = list(filter(gate.fails_on, findings))
    remarks = [r.text for r in gate.failing_remarks if r.backend == backend and r.op in (op, EVERY_OP)]
    counts = ", ".join(f"{count} {verdict}" for verdict, count in result.counts.items())
    state, message, detail = "passed", "", counts
    if "adapter-error" in result.counts:
        state, message, detail = "error", "the adapter failed", next(iter(result.reasons["adapter-error"]))
    elif failing or remarks:
        state, message = "failure", "; ".join([*(finding.title for finding in failing), *remarks])
        detail = "\n\n".join(["\n".join([finding.title, *finding_lines(finding)]) for finding in failing] + remarks)
    elif findings:
        reasons = [finding.known.reason if finding.known else f"{finding.rule} is a ruling" for finding in findings]
        state, message = "known", f"{plural(len(findings), 'expected divergence')}: {' '.join(dict.fromkeys(reasons))}"
    elif not judged(result.counts):
        state, message = "skipped", f"no case was judged: {counts}"
    return Test(op, state, message, detail, result.compile_seconds + result.run_seconds)


def render(results: Results) -> str:
    findings = results.findings_by_op()
    suites = {
        name: [_op_test(results, name, op, findings.get((name, op), ())) for op in backend.ops]
        for name, backend in results.backends.items()
    }
    for name, test in _timing_tests(results.timing) if results.timing else ():
        suites.setdefault(f"{name} timing", []).append(test)
    if results.failures:
        suites["opconform"] = [Test("run", "error", results.headline, "\n".join(results.failures))]
    return document(suites)


def _timing_tests(timing: Timing) -> Iterator[tuple[str, Test]]:
    for change in timing.changes:
        said = " ".join(filter(None, [*change_row(change)[3:6], change.note]))
        undecided = change.outcome not in ("same", "faster")
        state = "failure" if timing.fails_on(change) else "skipped" if undecided else "passed"
        yield change.backend, Test(change.name, state, said, said)
    for name, backend in () if timing.against else timing.backends.items():
        for b in backend.benchmarks:
            said = " ".join(filter(None, benchmark_row(b, backend)[2:4]))
            yield name, Test(b.name, "passed" if b.run else "skipped", said, said, b.run.value if b.run else 0)


def document(suites: dict[str, list[Test]]) -> str:
    root = ElementTree.Element("testsuites", name="opconform")
    for name, tests in suites.items():
        tags = [test.state.replace("known", "skipped") for test in tests]
        totals = {"failures": tags.count("failure"), "errors": tags.count("error"), "skipped": tags.count("skipped")}
        suite = _element(root, "testsuite", name=name, tests=len(tests), **totals, time=_time(tests))
        for test, tag in zip(tests, tags):
            case = _element(suite, "testcase", classname=name, name=test.name, time=_time([test]))
            inner = _element(case, "system-out") if tag == "passed" else _element(case, tag, message=test.message)
            inner.text = printable(test.detail)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _element(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {key: printable(str(value)) for key, value in attributes.items()})


def _time(tests: list[Test]) -> str:
    return f"{sum(test.seconds for test in tests):.3f}"
