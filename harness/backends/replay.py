"""A backend that has already run: the outputs that a runtime wrote for exported vectors."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from opconform.backends.backend import Backend
from opconform.backends.fields import Accumulation, Algorithms, Precision, unknown_trait
from opconform.backends.fingerprint import declarations
from opconform.backends.outcome import Outcome, Status
from opconform.backends.session import Batch, Capabilities
from opconform.cases import Case
from opconform.cases.formats.vectors import Manifest, NumberedCase, Stored
from opconform.errors import RunFailed
from opconform.spec import BadInput
from opconform.spec.accuracy import Declared
from opconform.spec.document import lines_of, parse_json
from opconform.spec.schema import Strict

ANSWERS, OUTPUTS = "outputs.jsonl", "outputs.bin"


class _Header(Strict):
    format: Literal[1]
    vectors: str
    backend: str = Field("recorded", min_length=1)
    about: dict[str, str] = {}
    validates: bool = True
    traits: list[str] = []
    precision: Precision | None = None
    algorithms: Algorithms = []
    accumulate: Accumulation | None = None


class _Answer(Strict):
    id: int
    status: Literal["returned", "rejected", "unsupported", "fallback", "crash", "timeout"]
    message: str = ""
    outputs: list[Stored] = []


class Replay:
    """A session that can answer only for the exported cases."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._path, self._tensors = folder / ANSWERS, folder / OUTPUTS
        for path in (self._path, self._tensors):
            if not path.is_file() or not path.stat().st_size:
                raise RunFailed(f"{path} is missing or empty; run the vectors first")
        (number, line), *rest = lines_of(self._path) or [(1, "")]
        header = parse_json(line, _Header, f"{self._path}:{number}")
        with self._tensors.open("rb") as file:
            stamps = {ANSWERS: header.vectors, OUTPUTS: file.read(len(manifest.id)).decode(errors="replace")}
        for name, stamp in stamps.items():
            if stamp != manifest.id:
                raise RunFailed(
                    f"{folder / name} is stale: it does not start with the id of these vectors; run them again"
                )
        if problem := unknown_trait(traits := [trait.lower() for trait in header.traits]):
            raise BadInput(f"{self._path}:{number}: {problem}")
        self.backend, self.name = Backend(header.backend, ""), header.backend
        declared = Declared(header.precision, frozenset(header.algorithms), header.accumulate)
        setup = {"vectors": manifest.id} | declarations(declared)
        self.capabilities = Capabilities(header.about, traits, header.validates, False, declared, setup)
        self._answers: dict[int, _Answer] = {}
        # A program that dies can leave half a line.
        for number, line in rest if not rest or _is_json(rest[-1][1]) else rest[:-1]:
            answer = parse_json(line, _Answer, f"{self._path}:{number}")
            if answer.id in self._answers or not 0 <= answer.id < len(manifest.cases):
                cause = "has an answer already" if answer.id in self._answers else "is not in the manifest"
                raise BadInput(f"{self._path}:{number}: case {answer.id} {cause}")
            self._answers[answer.id] = answer

    def submit(self, batch: Batch, timeout: float | None = None, joint: Collection[int] = ()) -> Iterator[Outcome]:
        return (self._replayed(case) for cases in batch for case in cases)

    def stop(self) -> None:
        """There is no worker to release."""

    def _replayed(self, case: Case) -> Outcome:
        if not isinstance(case, NumberedCase):
            return Outcome(Status.SKIPPED, "it is not among the vectors")
        if (answer := self._answers.get(case.number)) is None:
            return Outcome(Status.ADAPTER_ERROR, f"{ANSWERS} has no answer for case {case.number}")
        size = self._tensors.stat().st_size
        if any(stored.end > size for stored in answer.outputs):
            return Outcome(Status.ADAPTER_ERROR, f"{OUTPUTS} ends before the outputs of case {case.number}")
        with self._tensors.open("rb") as file:
            try:
                return Outcome(Status(answer.status), answer.message, [stored.read(file) for stored in answer.outputs])
            except ValueError:
                return Outcome(
                    Status.ADAPTER_ERROR, f"an output of case {case.number} has a shape that no array can have"
                )


def _is_json(line: str) -> bool:
    try:
        _Answer.model_validate_json(line)
    except ValidationError as error:
        return error.errors()[0]["type"] != "json_invalid"
    return True
