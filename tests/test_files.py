"""Files as people type them."""

import numpy as np
import pytest

from opconform.cases import Selection, generate, read_cases
from opconform.cases.formats.files import dump_cases, encode_case
from opconform.spec import DTYPES, BadInput, load, select
from opconform.spec.document import read

CASE = """\
- op: Sum
  attrs: {keep_dims: false}
  inputs:
    input: {dtype: float32, shape: [4], values: [0.001, nan, -0.0, -inf]}
    axis: {dtype: int32, shape: [], values: [0]}
"""


def cases_in(tmp_path, content):
    path = tmp_path / "cases.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_cases(path)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CASE,
        CASE.encode("utf-16"),
        CASE.replace("\n", "\r\n"),
        "# note\n\n---\n" + CASE.replace("\n", "  \n\n") + "---\n",
        CASE.replace("0.001", "1e-3"),
        CASE.replace("0.001", "'1E-3'"),
        CASE.replace("nan", ".NaN").replace("-inf", "-Infinity"),
        CASE.replace("-0.0", "-0"),
        CASE.replace("false", "no"),
        CASE.replace("false", "OFF"),
        CASE.replace("{keep_dims: false}", ""),
        CASE.replace("Sum", "sum").replace("float32", "Float32"),
        CASE.replace("values: [0]", "values: [0.0]"),
        CASE.replace("- op", "  op"),
    ],
)
def test_same_case_however_typed(tmp_path, content):
    (case,) = cases_in(tmp_path, content)
    assert encode_case(case) == encode_case(cases_in(tmp_path, CASE)[0])
    assert case.inputs["input"].tobytes() == np.array([0.001, np.nan, -0.0, -np.inf], np.float32).tobytes()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no case"),
        (CASE.replace("Sum", "Summ"), r":1: \[0\].op: unknown op 'Summ'; did you mean 'Sum'"),
        (CASE.replace("attrs", "atrs"), r":2: \[0\].atrs: unknown key"),
        (CASE.replace("keep_dims", "keepdims"), r":2: .*did you mean 'keep_dims'"),
        (CASE.replace("keep_dims: false", "T: float32"), "follows from the inputs"),
        (CASE.replace("false", "maybe"), r":2: .*boolean"),
        (CASE + "    axis: 1\n", r":6: the key 'axis' is already on line 5"),
        (CASE.replace("    axis", "\taxis"), r":5: .*not tabs"),
        (CASE.replace("    axis", "    reduction_indices"), r":5: .*unknown input"),
        (CASE.replace("[4]", "[5]"), r":4: .*needs 5 values, not 4"),
        (CASE.replace("0.001", "1e40"), r":4: .*values\[0\]: 1e\+40 is not a value of float32"),
        (CASE.replace("0.001", "[1]"), "values are flat"),
        (CASE.replace("values: [0]", "values: [0.5]"), r":5: .*not a value of int32"),
        (CASE.replace("values: [0]", "values: [2147483648]"), r":5: .*not a value of int32"),
        (CASE.replace("int32", "int8"), r":5: .*does not take int8"),
        (CASE.replace("[4]", "[100000, 100000]"), "limit of 268,435,456 elements"),
        (CASE.replace("[4], values: [0.001, nan, -0.0, -inf]", "[0, 99999999999], values: []"), "limit of 268,435"),
        (CASE.replace(", values: [0]", ""), r":5: .*give one of `values`"),
        (CASE.replace("values: [0]", "values: [0], file: a.npy"), r":5: .*give one of `values`"),
        (CASE.replace("values: [0]", "file: a.npy"), r":5: .*axis.file: .*a.npy cannot be read"),
        (CASE.replace("values: [0]", "file: cases.yaml"), r":5: .*not a whole .npy file"),
        (CASE + "---\n" + CASE, "second document"),
        (CASE.encode() + b"# \xe9\n", "not UTF-8"),
        ("[" * 100_000, "nest"),
        ("[" * 40 + "]" * 40, "nested deeper than the limit of 32"),
        ("a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases repeat"),
        ("a: &a [*a]", "no complete anchor"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_bad_file_names_the_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        cases_in(tmp_path, content)


PRODUCT = """\
op: MatMul
attrs: {{transpose_b: true}}
inputs:
  a: {{dtype: bfloat16, shape: {a}, file: a.npy}}
  b: {{dtype: bfloat16, shape: {b}, file: b.npy}}
"""


def product_in(tmp_path, a, b):
    """The files are sparse, so they take next to no room."""
    for name, shape in (("a", a), ("b", b)):
        np.lib.format.open_memmap(tmp_path / f"{name}.npy", "w+", "V2", tuple(shape))
    return cases_in(tmp_path, PRODUCT.format(a=a, b=b))


@pytest.mark.parametrize("rows", [4096, 32000])
def test_a_large_product_can_be_a_case(tmp_path, rows):
    (case,) = product_in(tmp_path, [4096, 4096], [rows, 4096])
    assert case.call().outputs[0].shape == (4096, rows)


@pytest.mark.parametrize("shapes", [([40000, 4096], [40000, 4096]), ([20000, 1], [20000, 1])])
def test_too_many_elements_in_the_inputs_or_the_outputs(tmp_path, shapes):
    with pytest.raises(BadInput, match="more than the limit of 268,435,456 elements"):
        product_in(tmp_path, *shapes)


def test_a_npy_file_gives_its_values_in_either_order(tmp_path):
    values = np.arange(6).reshape(2, 3).astype(DTYPES["bfloat16"].numpy)
    np.save(tmp_path / "a.npy", values)
    np.save(tmp_path / "b.npy", np.asfortranarray(values))
    (case,) = cases_in(tmp_path, PRODUCT.format(a=[2, 3], b=[2, 3]))
    assert [(a.dtype, a.tobytes()) for _, a in case.tensors()] == [(values.dtype, values.tobytes())] * 2
    with pytest.raises(BadInput, match=r":4: .*holds bfloat16 of shape \[2, 3\], not bfloat16 of \[3, 2\]"):
        cases_in(tmp_path, PRODUCT.format(a=[3, 2], b=[2, 3]))


def test_words_that_yaml_1_1_would_change(tmp_path):
    (tmp_path / "a.yaml").write_text("[no, on, N, 010, 1:30, 2020-01-01, '1', TRUE]")
    assert read(tmp_path / "a.yaml").value == ["no", "on", "N", 10, "1:30", "2020-01-01", "1", True]


def test_generated_cases_survive_a_case_file(tmp_path):
    cases = [case for op in select() for group in generate(load(op), Selection(cases=60)) for case in group.cases]
    for case, again in zip(cases, cases_in(tmp_path, dump_cases(map(encode_case, cases))), strict=True):
        assert again.attrs == case.attrs
        for (_, before), (_, after) in zip(case.tensors(), again.tensors(), strict=True):
            assert (before.dtype, before.shape) == (after.dtype, after.shape)
            assert repr(before.ravel().tolist()) == repr(after.ravel().tolist())
