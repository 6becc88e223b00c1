"""Case files, and the form that tensors take in them and in results."""

import base64
import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, ValidationError

from opconform.cases.case import Case
from opconform.spec import BadInput, DType, Shape, Spec, dtype_of, load
from opconform.spec.call import complete_attrs
from opconform.spec.catalogue import op_named
from opconform.spec.document import Document, read
from opconform.spec.dtypes import Array, dtype_named
from opconform.spec.errors import Place
from opconform.spec.schema import Strict

MAX_ELEMENTS = 2**28
"""The most elements in all the inputs of a case, and in all its outputs. A table of 32,000 by 4,096 takes half."""
MAX_RANK = 32
MAX_EXTENT = 2**56
"""The product of the sizes that are not 0, which must be addressable even in an empty tensor."""
_MOST_LISTED = 2**16
"""A larger tensor is written as its bytes, which is many times smaller and faster than a list of values."""


class _Tensor(Strict):
    dtype: str
    shape: list[Annotated[int, Field(ge=0)]] = Field(max_length=MAX_RANK)
    values: list[Any] | None = None
    file: str | None = None
    """A .npy file that holds the values, relative to the folder of the case file."""
    base64: str | None = None
    """The little-endian bytes of the values, in row-major order."""


class _Case(Strict):
    format: Literal[1] = 1
    op: str
    attrs: dict[str, Any] | None = None
    inputs: dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    """The cases of a file, or of every case file in a folder."""
    if path.is_dir():
        files = sorted(file for file in path.iterdir() if file.suffix.lower() in (".json", ".yaml", ".yml"))
        if not files:
            raise BadInput(f"{path}: this folder has no .json or .yaml file")
        return [case for file in files for case in read_cases(file)]
    document = read(path)
    if not document.value:
        raise BadInput(f"{path}: holds no case; a case has the keys op, attrs and inputs")
    if not isinstance(document.value, list):
        return [_read_case(document, document.value, ())]
    return [_read_case(document, value, (k,)) for k, value in enumerate(document.value)]


def dump_cases(encoded: Iterable[dict[str, Any]]) -> str:
    """The text of a case file, with one case on each line."""
    return "[\n" + ",\n".join(map(json.dumps, encoded)) + "\n]\n"


def examples(spec: Spec) -> Iterator[tuple[Case, list[Array]]]:
    """The spec's pinned examples, each with the outputs that it gives."""
    for k, example in enumerate(spec.file.examples):
        with spec.document.blame("examples", k):
            given = {key: value for key, value in example.items() if key != "outputs"}
            outputs = [decode_tensor(tensor, "outputs", n) for n, tensor in enumerate(example.get("outputs") or [])]
            yield decode_case({"op": spec.op, **given}), outputs


def _read_case(document: Document, value: Any, place: Place) -> Case:
    with document.blame(*place):
        return decode_case(value, document.path.parent)


def decode_case(value: Any, folder: Path | None = None) -> Case:
    """The case that a parsed case file holds. Its tensors may name a `file` only if there is a folder to look in."""
    given = _Case.model_validate(value)
    spec = load(op_named(given.op, "op"))
    order = [*(name for name in spec.inputs if name in given.inputs), *given.inputs]
    inputs = {name: _decode_input(given.inputs[name], name, folder) for name in dict.fromkeys(order)}
    case = Case(spec.op, inputs, complete_attrs(spec, given.attrs or {}))
    if not within_limits(case):
        raise BadInput(f"the inputs or outputs have more than the limit of {MAX_ELEMENTS:,} elements", "inputs")
    return case


def within_limits(case: Case, limit: int = MAX_ELEMENTS) -> bool:
    call = case.call()
    outputs = call.outputs if call.well_formed else []
    if any(math.prod(filter(None, output.shape)) > MAX_EXTENT for output in outputs):
        return False
    returned = sum(math.prod(n or 0 for n in output.shape) for output in outputs)
    return max(case.size, returned, call.allocates) <= limit


def _decode_input(value: Any, name: str, folder: Path | None) -> Array | list[Array]:
    if isinstance(value, list):
        return [decode_tensor(item, "inputs", name, k, folder=folder) for k, item in enumerate(value)]
    return decode_tensor(value, "inputs", name, folder=folder)


def decode_tensor(value: Any, *place: str | int, folder: Path | None = None) -> Array:
    if not isinstance(value, dict):
        raise BadInput("expected a tensor, such as {dtype: int32, shape: [2], values: [1, 2]}", *place)
    try:
        given = _Tensor.model_validate(value)
    except ValidationError as error:
        raise BadInput.from_validation(error, *place) from None
    dtype, size = dtype_named(given.dtype, *place, "dtype"), math.prod(given.shape)
    if size > MAX_ELEMENTS or math.prod(filter(None, given.shape)) > MAX_EXTENT:
        raise BadInput(f"larger than the limit of {MAX_ELEMENTS:,} elements", *place, "shape")
    if [given.values, given.file, given.base64].count(None) != 2 or (given.file is not None and not folder):
        raise BadInput("give one of `values`, `base64` and, in a case file, a .npy `file` that holds them", *place)
    if given.file is not None and folder:
        return _stored(folder / given.file, dtype, tuple(given.shape), (*place, "file"))
    if given.values is None:
        try:
            return np.frombuffer(bytearray(base64.b64decode(given.base64 or "")), dtype.numpy).reshape(given.shape)
        except ValueError:
            raise BadInput(f"this is not the Base64 of {size} values of {dtype}", *place, "base64") from None
    if len(given.values) != size:
        raise BadInput(f"the shape {given.shape} needs {size} values, not {len(given.values)}", *place, "values")
    numbers = []
    for k, item in enumerate(given.values):
        try:
            numbers.append(_number(item, dtype))
        except (ValueError, TypeError, OverflowError, KeyError):
            hint = "; values are flat, in row-major order" if isinstance(item, list) else ""
            raise BadInput(f"{item!r:.40} is not a value of {dtype}{hint}", *place, "values", k) from None
    return np.array(numbers, dtype.numpy).reshape(given.shape)


def _stored(path: Path, dtype: DType, shape: Shape, place: Place) -> Array:
    """The array of a .npy file. The file is mapped, so a case past the limits is refused before any of it is read."""
    try:
        array: Array = np.lib.format.open_memmap(path, "c")
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}", *place) from None
    except ValueError as error:
        raise BadInput(f"{path} is not a whole .npy file of numbers: {error}", *place) from None
    if array.dtype == "V2" and dtype.name == "bfloat16":  # The format has no name for bfloat16.
        array = array.view(dtype.numpy)
    if (array.dtype, array.shape) != (dtype.numpy, shape):
        raise BadInput(f"{path} holds {array.dtype} of shape {list(array.shape)}, not {dtype} of {list(shape)}", *place)
    return np.asarray(array, order="C")


_BOOLS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


def _number(item: Any, dtype: DType) -> Any:
    if dtype.is_bool:
        return _BOOLS[str(item).lower()]
    if isinstance(item, bool):
        raise TypeError
    if dtype.is_integer:
        number = int(item)
        # A float stands for an integer only while it cannot have been rounded.
        if (isinstance(item, float) and (number != item or abs(item) > 2**53)) or not dtype.min <= number <= dtype.max:
            raise ValueError
        return number
    z = complex(item.replace(" ", "") if isinstance(item, str) else item)
    overflow = dtype.max / (1 - dtype.eps / 2) * (1 - dtype.eps / 4)  # Halfway from the largest value to the next.
    if (z.imag and not dtype.is_complex) or any(overflow <= abs(part) < math.inf for part in (z.real, z.imag)):
        raise ValueError
    return z if dtype.is_complex else z.real


def encode_case(case: Case) -> dict[str, Any]:
    inputs = {
        name: list(map(encode_tensor, value)) if isinstance(value, list) else encode_tensor(value)
        for name, value in case.inputs.items()
    }
    return {"format": 1, "op": case.op, "attrs": dict(case.attrs), "inputs": inputs}


def encode_tensor(array: Array) -> dict[str, Any]:
    dtype = dtype_of(array)
    if array.size > _MOST_LISTED:
        return {"dtype": dtype.name, "shape": list(array.shape), "base64": base64.b64encode(array.tobytes()).decode()}
    values = [encode_number(number, dtype) for number in array.ravel().tolist()]
    return {"dtype": dtype.name, "shape": list(array.shape), "values": values}


def first_values(tensor: dict[str, Any], count: int) -> list[Any]:
    """Returns the first values of an encoded tensor, as a case file lists them."""
    if "base64" not in tensor:
        return list(tensor["values"][:count])
    start = np.frombuffer(base64.b64decode(tensor["base64"][: 64 * count]), dtype_named(tensor["dtype"]).numpy)
    return first_values(encode_tensor(start), count)


def encode_number(number: Any, dtype: DType) -> Any:
    """A JSON value that reads back as exactly `number`."""
    if isinstance(number, complex):
        real, imag = (str(encode_number(part, dtype.component)) for part in (number.real, number.imag))
        return f"{real}{'' if imag.startswith('-') else '+'}{imag}j"
    if not isinstance(number, float):
        return number
    if not math.isfinite(number) or (number == 0 and math.copysign(1, number) < 0):
        return repr(number)
    return float(f"{number:.9g}") if dtype.bits < 64 else number
