"""One pytest test for each backend and op. Loading this module imports nothing but pytest.

from opconform.pytest_plugin import conformance_tests

test_conformance = conformance_tests(["tf-cpu"], ops=["founding"], expect="known.yaml")
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from opconform.backends.config import Config
    from opconform.backends.pool import BackendPool
    from opconform.reports.results import Results


def conformance_tests(
    backends: Sequence[str],
    ops: Sequence[str] = (),
    *,
    expect: str | Path | None = None,
    profile: str = "quick",
    seed: int = 0,
    cases: int | None = None,
    timeout: float = 30,
    strict: bool = False,
    documented_only: bool = False,
    config: str | Path | None = None,
) -> Callable[..., None]:
    """A test function, to be given a name that starts with `test`. The arguments are those of `opconform run`.

    The paths of adapters and of `expect` start from the working folder if they exist there, and otherwise from the
    test's file.
    """
    from opconform import runner
    from opconform.backends.config import read_config
    from opconform.cases import Selection
    from opconform.gate.apply import apply_expectations
    from opconform.gate.known import read_expectations
    from opconform.reports.junit import op_test
    from opconform.reports.results import Gate
    from opconform.spec import BadInput, select

    if isinstance(backends, str) or isinstance(ops, str) or not backends:
        raise BadInput("give a list of one backend or more, and a list of ops")
    configuration = read_config(Path(config) if config else None)
    pinned = configuration.pinned()
    selected, selection, read_once = select(ops), Selection(profile, seed, cases), cache(read_expectations)

    @pytest.mark.opconform
    @pytest.mark.parametrize(("backend", "op"), [(backend, op) for backend in backends for op in selected])
    def test(backend: str, op: str, opconform_pool: Callable[..., BackendPool], request: pytest.FixtureRequest) -> None:
        file = read_once(_base(str(expect), request) / expect) if expect else None
        pool = opconform_pool(backend, _base(backend.rpartition(":")[0], request), timeout, configuration)
        gate = Gate(strict=strict, documented_only=documented_only)
        results = runner.run(pool, runner.Request([op], selection, pinned, file, gate=gate), jobs=1)
        results = apply_expectations(results, file, pool.sessions)
        request.node.stash[_RESULTS] = results.model_dump_json()
        outcome = op_test(results, pool.sessions[0].name, op)
        if outcome.state in ("failure", "error"):
            pytest.fail(outcome.detail, pytrace=False)
        if outcome.state != "passed":
            (pytest.xfail if outcome.state == "known" else pytest.skip)(outcome.message)

    return test  # type: ignore[no-any-return]


def _base(path: str, request: pytest.FixtureRequest) -> Path:
    return Path() if path == "stock" or Path(path).exists() else request.path.parent


@pytest.fixture(scope="session")
def opconform_pool() -> Iterator[Callable[..., BackendPool]]:
    """Starts each backend once for the whole session. One that is missing fails its tests."""
    from opconform.backends.live import Limits
    from opconform.backends.pool import BackendPool
    from opconform.errors import RunFailed

    with ExitStack() as stack:

        @cache
        def started(backend: str, folder: Path, timeout: float, configuration: Config) -> BackendPool | str:
            try:
                return stack.enter_context(BackendPool(configuration.chosen([backend], folder), Limits(timeout)))
            except RunFailed as error:
                return str(error)

        def pool(*arguments: Any) -> BackendPool:
            found = started(*arguments)
            return pytest.fail(found, pytrace=False) if isinstance(found, str) else found

        yield pool


_RESULTS = pytest.StashKey[str]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--opconform-out", metavar="DIR", type=Path, help="write opconform's results and reports here")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "opconform: one op on one backend, from conformance_tests")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Collector(config.getoption("opconform_out")))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Any:
    """Results travel on the test's report, which is what xdist sends back from other processes and hosts."""
    report = yield
    if report.when == "call" and _RESULTS in item.stash:
        report.opconform_results = item.stash[_RESULTS]
        del item.stash[_RESULTS]
    return report


class _Collector:
    """Joins the results of the tests, in the process that leads the session."""

    def __init__(self, out: Path | None) -> None:
        self._out, self._held = out and out.absolute(), ExitStack()
        self._results: Results | None = None
        self._lacks_some = False

    def pytest_sessionstart(self) -> None:
        if self._out:
            from opconform.reports.folder import OutputFolder
            from opconform.spec import BadInput

            try:
                self._folder = self._held.enter_context(OutputFolder(self._out))
            except (BadInput, OSError) as error:
                raise pytest.UsageError(str(error)) from None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not hasattr(report, "opconform_results"):
            self._lacks_some |= report.failed and "opconform" in report.keywords
            return
        from opconform.reports.results import Results

        if self._results is None:
            self._results = Results.model_validate_json(report.opconform_results)
        else:
            self._results.add(Results.model_validate_json(report.opconform_results))

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        with self._held:
            if self._results is None and not (self._out and exitstatus in (1, 2, 3)):
                return
            from opconform.manual.pages import write_manual
            from opconform.reports.results import Results
            from opconform.runner import new_plan

            # With no results at all, as when no backend starts, an earlier verdict must not stay in the folder.
            results = self._results = self._results or Results(plan=new_plan(), error="No test gave a result.")
            stopped = self._lacks_some or session.shouldfail or session.shouldstop or results.error
            results.complete = exitstatus in (0, 1) and not stopped
            results.sort()
            results.plan.ops = results.finished_ops
            if exitstatus == 0 and results.exit_status:  # For example, every test of one backend was skipped.
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
            if self._out:
                self._folder.write(results)
                write_manual(results.plan.ops, self._out)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if results := self._results:
            for text in (*results.gate.notices[:8], *results.failures[:1]):
                terminalreporter.write_line(f"opconform: {text}")
