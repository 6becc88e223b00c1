"""A statement claims no more than was tested."""

import json

import pytest

from opconform.backends.claims import NotClaimed

NO_BATCHES = "if attrs['batch_dims']: raise Unsupported('no batches')"


def statement(cli, body, op, *options, status=0, **keys):
    backend = {"adapter": cli.adapter(body), **keys}
    (cli.folder / "opconform.yaml").write_text(json.dumps({"format": 1, "backends": {"mine": backend}}))
    cli("run", "--op", op, *options, status=status)
    return (cli.folder / "opconform-out" / "statement.md").read_text()


def rows(text, op):
    return [line.strip("| ").split(" | ")[1:] for line in text.splitlines() if line.startswith(f"| `{op}` |")]


def test_an_attribute_that_is_always_refused_makes_every_dtype_partial(cli):
    states, _, *gaps = rows(statement(cli, NO_BATCHES, "GatherV2", "--cases", 290), "GatherV2")
    assert "partial" in states and "passed" not in states
    assert gaps and all("batch_dims" in what for _, what in gaps)


def test_an_attribute_value_or_a_shape_class_can_be_left_unclaimed(cli):
    unclaimed = {"op_classes": {"gatherv2": "batch_dims"}, "classes": ["High-Rank"]}
    body = "assert not attrs['batch_dims'] and inputs['params'].ndim < 5"
    text = statement(cli, body, "GatherV2", "--cases", 290, not_claimed=unclaimed)
    assert "passed" in rows(text, "GatherV2")[0] and "partial" not in rows(text, "GatherV2")[0]
    assert "high-rank, GatherV2 with batch_dims" in text and cli.counts("GatherV2")["not-applicable"] > 10


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"classes": "data_format=NCWH"}, "did you mean 'data_format=NCHW'"),
        ({"classes": "emty"}, "did you mean 'empty'"),
        ({"op_classes": {"Neg": "nan"}}, "cannot be left unclaimed"),
    ],
)
def test_a_misspelt_claim_is_refused(given, message):
    with pytest.raises(ValueError, match=message):
        NotClaimed.model_validate(given)


def test_the_statement_says_how_much_was_judged(cli):
    assert "thin" in rows(statement(cli, "", "Neg", "--cases", 12), "Neg")[0]
    states, extents = rows(text := statement(cli, "", "Neg"), "Neg")
    result = cli.results()["backends"]["mine"]["ops"]["Neg"]
    evidence, elements = result["evidence"]["bfloat16"], result["elements"]
    assert set(states) == {"passed"} and f"{evidence['cases']} / {evidence['largest']:,}" in extents
    assert evidence["largest"] > 100_000 and elements["returned"] > elements["screened"] > elements["judged"] > 10_000
    assert f"{elements['screened']:,} were in large outputs" in text


def test_accumulating_in_16_bits_fails_unless_it_is_declared(cli):
    body = """
    x = inputs["input"]
    if x.dtype == np.float16 and x.size and outputs[0].size == 1:
        outputs = [np.cumsum(x, dtype=x.dtype)[-1].reshape(outputs[0].shape)]
    """
    statement(cli, body, "Sum", status=1)
    assert [(f["classes"], f["basis"]) for f in cli.results()["findings"]] == [(["accumulation"], "ruling")]
    assert "`declared accumulation` | `storage`" in statement(cli, body, "Sum", accumulate="Storage")


def test_zeros_for_long_sums_are_not_put_down_to_accumulation(cli):
    body = "if outputs[0].dtype.name == 'bfloat16' and min(inputs['a'].size, inputs['b'].size) > 1e5: outputs[0] *= 0"
    statement(cli, body, "MatMul", "--documented-only", status=1)
    assert "whose bound is too loose" in statement(cli, "", "MatMul", accumulate="storage")
