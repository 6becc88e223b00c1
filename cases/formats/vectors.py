"""Exported vectors: a manifest and raw tensors, for runtimes outside Python. docs/formats.md gives the layout."""

import hashlib
import itertools
import json
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal

import numpy as np
from pydantic import AfterValidator, BaseModel, Field

from opconform.cases.case import Case, Group
from opconform.cases.formats.files import MAX_RANK
from opconform.cases.generator.generate import controls, shows_a_kernel
from opconform.spec import DTYPES, BadInput, Spec, dtype_of
from opconform.spec.call import complete_attrs
from opconform.spec.document import read_json
from opconform.spec.dtypes import Array, dtype_named

MANIFEST, INPUTS = "manifest.json", "inputs.bin"
_ALIGNMENT = 16


class Stored(BaseModel):
    """A little-endian, row-major tensor in a binary file."""

    dtype: Annotated[str, AfterValidator(lambda name: dtype_named(name).name)]
    shape: list[Annotated[int, Field(ge=0, lt=2**63)]] = Field(max_length=MAX_RANK)
    offset: int = Field(ge=0)

    @property
    def end(self) -> int:
        return self.offset + math.prod(self.shape) * DTYPES[self.dtype].numpy.itemsize

    def read(self, file: BinaryIO) -> Array:
        content = os.pread(file.fileno(), self.end - self.offset, self.offset)
        return np.frombuffer(content, DTYPES[self.dtype].numpy).reshape(self.shape)


class _Input(Stored):
    name: str


class Vector(BaseModel):
    id: int
    signature: int
    op: str
    attrs: dict[str, Any]
    inputs: list[_Input]


class Manifest(BaseModel):
    format: Literal[1]
    id: str
    plan: dict[str, Any]
    cases: list[dict[str, Any]]


@dataclass(frozen=True, slots=True, eq=False)
class NumberedCase(Case):
    number: int


def with_controls(spec: Spec, groups: Iterable[Group]) -> Iterator[Group]:
    """Puts a plain valid case before the first invalid one of each dtype, so that a rejection can count (ruling 13)."""
    covered = set()
    for group in groups:
        call = group.call
        if (types := tuple(call.types.values())) not in covered and call.first_broken(
            call.scope_for(group.cases[0].inputs)
        ):
            covered.add(types)
            plain = map(Group.of, controls(spec, call.types))
            yield from itertools.islice(
                (g for g in plain if shows_a_kernel(g.cases[0], (o.shape for o in g.call.outputs))), 1
            )
        yield group


def write_vectors(groups: Iterable[Group], plan: dict[str, Any], inputs: BinaryIO) -> tuple[str, int]:
    """Writes the tensors, and gives the manifest's text, with one case on each line, and the number of cases."""
    digest, lines = hashlib.sha256(), list[str]()
    for signature, group in enumerate(groups):
        outputs = group.call.outputs if group.call.well_formed else []
        forms = {"outputs": [{"dtype": o.dtype.name, "shape": o.shape} for o in outputs]} if outputs else {}
        for case in group.cases:
            stored = []
            for name, array in case.tensors():
                place = {"offset": inputs.tell(), "bytes": array.nbytes}
                stored.append({"name": name, "dtype": dtype_of(array).name, "shape": array.shape, **place})
                inputs.write(content := array.tobytes() + bytes(-array.nbytes % _ALIGNMENT))
                digest.update(content)
            about = {"id": len(lines), "signature": signature, "op": case.op, "attrs": case.attrs}
            lines.append(_compact(about | {"inputs": stored} | forms))
    head = _compact({"format": 1, "id": _identity(digest, plan, lines), "plan": plan})
    return f'{head[:-1]},"cases":[\n' + ",\n".join(lines) + "\n]}\n", len(lines)


_compact = json.JSONEncoder(separators=(",", ":")).encode


def _identity(digest_of_inputs: Any, plan: dict[str, Any], lines: Iterable[str]) -> str:
    for line in itertools.chain([_compact(plan)], lines):
        digest_of_inputs.update(line.encode())
    return str(digest_of_inputs.hexdigest())


def read_manifest(folder: Path) -> Manifest:
    manifest = read_json(folder / MANIFEST, Manifest, "a manifest")
    try:
        with (folder / INPUTS).open("rb") as inputs:
            digest = hashlib.file_digest(inputs, "sha256")
    except OSError as error:
        raise BadInput(f"{folder / INPUTS}: cannot be read: {error.strerror}") from None
    if _identity(digest, manifest.plan, map(_compact, manifest.cases)) != manifest.id:
        raise BadInput(f"{folder}: {MANIFEST} or {INPUTS} has changed since the export; export again")
    return manifest


def read_groups(spec: Spec, folder: Path, entries: Sequence[dict[str, Any]]) -> Iterator[Group]:
    with (folder / INPUTS).open("rb") as file:
        for _, vectors in itertools.groupby(map(Vector.model_validate, entries), lambda vector: vector.signature):
            yield Group.of(*(_case(spec, vector, file) for vector in vectors))


def _case(spec: Spec, vector: Vector, file: BinaryIO) -> NumberedCase:
    inputs: dict[str, Any] = {}
    for name, tensors in itertools.groupby(vector.inputs, lambda stored: stored.name):
        arrays = [stored.read(file) for stored in tensors]
        inputs[name] = arrays if spec.inputs[name].at_least else arrays[0]
    return NumberedCase(spec.op, inputs, complete_attrs(spec, vector.attrs), vector.id)
