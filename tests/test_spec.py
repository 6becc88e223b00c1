import inspect

import numpy as np
import pytest
from support import ROOT, case_of, f32, i32

from opconform.manual.lint import own_problems, signature_problems
from opconform.spec import BadInput, Call, load, load_file, select
from opconform.spec.expressions import compile_expression
from opconform.spec.vocabulary import VOCABULARY

SOFTMAX = (ROOT / "spec/ops/activation/Softmax.yaml").read_text()


def edited(tmp_path, old, new):
    assert old in SOFTMAX
    (tmp_path / "Softmax.yaml").write_text(SOFTMAX.replace(old, new))
    return load_file(tmp_path / "Softmax.yaml")


@pytest.mark.parametrize("op", select())
def test_spec_agrees_with_its_examples(op):
    assert list(own_problems(load(op))) == []


def test_signatures_agree_with_tensorflow(stock):
    registered = stock.sessions[0].ask("definitions", select())
    assert [text for op in select() for text in signature_problems(load(op), registered[op])] == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("{T: float}", "{T: [float32]}", "types.T"),
        ("  softmax: {", "  result: {", "outputs.result"),
        ("constraints:", "attrs: {axis: {type: int, default: 0}}\nconstraints:", "attrs.axis"),
    ],
)
def test_lint_sees_a_wrong_signature(stock, tmp_path, old, new, complaint):
    registered = stock.sessions[0].ask("definitions", ["Softmax"])["Softmax"]
    assert complaint in " ".join(signature_problems(edited(tmp_path, old, new), registered))


def test_lint_sees_a_wrong_example(tmp_path):
    spec = edited(tmp_path, "[0.5, 0.5, 1, 0]", "[0.5, 0.5001, 1, 0]")
    assert list(own_problems(spec)) == ["the reference does not accept the outputs of example 1"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("accuracy:", "acuracy:", r"Softmax.yaml:12: acuracy: unknown key"),
        ("composite", "composit", r":12: accuracy: unknown accuracy class 'composit'; did you mean 'composite'"),
        ("logits.ndim", "logit.ndim", r":9: constraints.has-classes.rule: unknown name 'logit'; did you mean 'logits'"),
        ("logits.ndim >= 1", "logits.ndim >=", r":9: .* not an expression"),
        ("{T: float}", "{T: flaot32}", r":6: types.T: unknown dtype"),
        ("op: Softmax", "op: Other", "must be named Other.yaml"),
        ("format: 1", "format: 2", r":1: format"),
        ("format: 1", "like: unry", "did you mean 'unary'"),
    ],
)
def test_bad_spec_names_the_place_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=message):
        edited(tmp_path, old, new)


@pytest.mark.parametrize("text", ["__import__('os')", "x.__class__", "lambda: 1", "open('f')", "(y := 1)", "f'{x}'"])
def test_expressions_reach_only_the_vocabulary(text):
    with pytest.raises(BadInput):
        compile_expression(text, ["x"])


def test_comprehensions_see_the_scope():
    assert compile_expression("[k * n for k in x for n in range(k) if n < y]", ["x", "y"])({"x": [3], "y": 2}) == [0, 3]


def test_selection():
    assert sorted(select(["founding"])) == ["ConcatOffset", "DataFormatDimMap", "InplaceSub", "ShapeN", "XlaConcatND"]
    assert select(["inplace*"]) == ["InplaceAdd", "InplaceSub", "InplaceUpdate"]
    with pytest.raises(BadInput, match="did you mean 'GatherV2'"):
        select(["GatherV3"])


@pytest.mark.parametrize(
    ("i", "v", "broken"),
    [
        (i32(0), f32(1), None),
        (np.int32(0).reshape(()), f32(1), "i-not-bare"),
        (np.array(0, np.int32), f32(1, 2), "v-matches"),
        (i32(5), f32(1, 2), "v-matches"),
        (i32(2), f32(1), "rows-exist"),
        (i32(1, 1), f32(1, 2), "rows-distinct"),
    ],
)
def test_structure_is_tried_before_leniency_and_data(i, v, broken):
    call = case_of("InplaceSub", x=f32(1, 2), i=np.asarray(i), v=v).call()
    assert getattr(call.first_broken(call.scope), "name", None) == broken


def test_let_values_that_read_data_are_not_carried_to_the_next_case(tmp_path):
    lets = "let:\n  top: max(logits)\n  twice: 2 * top\n  sizes: list(logits.shape)\nconstraints:"
    call = Call(edited(tmp_path, "constraints:", lets), {"logits": f32(1, 2)}, {})
    assert (call.scope["twice"], call.scope["sizes"]) == (4, [2])
    other = call.scope_for({"logits": f32(5, 3)})
    assert (other["top"], other["twice"], call.scope["twice"]) == (5, 10, 4)
    assert other["sizes"] is call.scope["sizes"]


def test_every_function_of_the_expression_language_is_documented():
    functions = [value for value in VOCABULARY.values() if inspect.isfunction(value)]
    assert functions and [function.__name__ for function in functions if not function.__doc__] == []
