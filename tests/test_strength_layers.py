"""The layer-shaped cases against the faults of tiled kernels, and against lawful ways to accumulate.

To save time, most of these tests call the backends in this process, and only on the layer cases of `quick`.
benchmarks/strength.py tries every fault and variant through the harness, under both profiles.
"""

from functools import lru_cache

import numpy as np
import pytest
from lawful import StorageAccumulator
from lawful_sums import VARIANTS, Sequential
from numpy_backend import NumPy
from support import BACKENDS
from tiled import FAULTS, Tiled
from tiled_faults import reaching

from opconform.backends.backend import Backend
from opconform.backends.pool import BackendPool
from opconform.cases import Selection, layer_groups
from opconform.judging.trials import attempt_one
from opconform.reference import expect
from opconform.spec import load

NEEDS_EVERY_ELEMENT = {
    "one_element_of_a_large_convolution_wrong",
    "one_element_of_a_large_elementwise_result_wrong",
    "one_element_of_a_large_product_wrong",
}
"""The reference's sample of a large output misses these. The harness's screen finds them."""
BEYOND_QUICK = {
    "batched_fft_conjugates_one_bin",
    "embedding_offset_wraps",
    "grid_too_small_for_a_vocabulary",
    "head_of_size_64_reads_its_neighbours_keys",
    "int32_filter_block_read_twice",
    "launch_too_small_for_the_tensor",
    "row_maximum_ignores_one_warp",
    "scan_loses_its_carry_between_blocks",
}
"""No layer case of `quick` shows these."""


@lru_cache(maxsize=1)
def layers_of(op):
    return list(layer_groups(load(op), Selection()))


@lru_cache(maxsize=32)
def expectation_of(case):
    return expect(case.op, case.inputs, case.attrs)


def passes(backend, case, expectation=None):
    outputs = backend.run(case.op, dict(case.inputs), dict(case.attrs))
    return (expectation or expectation_of(case)).admits(list(map(np.asarray, outputs)))


@pytest.mark.parametrize("fault", [name for name in FAULTS if name not in NEEDS_EVERY_ELEMENT | BEYOND_QUICK])
def test_tiled_fault_is_caught_on_a_case_that_numpy_passes(fault):
    cases = sorted(reaching(fault, layers_of(FAULTS[fault].op)), key=lambda case: case.size)
    witness = next((case for case in cases if not passes(Tiled([fault]), case)), None)
    assert witness, f"{len(cases)} cases reach the fault, and all pass"
    assert passes(NumPy(), witness)


def test_one_wrong_element_of_a_large_output_is_caught_by_the_harness():
    faults = sorted(NEEDS_EVERY_ELEMENT)
    with BackendPool([Backend("test", f"{BACKENDS}/tiled.py:Tiled", {"faults": faults})]) as pool:
        for fault in faults:
            case = min(reaching(fault, layers_of(FAULTS[fault].op)), key=lambda case: case.size)
            assert attempt_one(pool.sessions[0], case).judgement.verdict == "wrong-value", fault


def longest_sums(op):
    """Returns the cases of the layer with the most terms, for each 16-bit and 32-bit float."""
    groups = sorted(layers_of(op), key=lambda group: group.call.terms)
    longest = {str(group.call.outputs[0].dtype): group for group in groups}
    return [case for dtype in ("float16", "bfloat16", "float32") for case in longest[dtype].cases]


@pytest.mark.parametrize("op", [*Sequential.OPS, "LogSoftmax"])
def test_lawful_accumulators_pass_the_longest_sums(op):
    cases, variants = longest_sums(op), [variant for variant in VARIANTS if op in variant.OPS]
    assert variants
    assert [(variant, case) for case in cases for variant in variants if not passes(variant(), case)] == []


@pytest.mark.parametrize("op", ["Sum", "Softmax"])
def test_a_16_bit_accumulator_passes_only_if_it_is_declared(op):
    cases = [case for case in longest_sums(op) if case.call().outputs[0].dtype.name == "bfloat16"]
    assert not all(passes(StorageAccumulator(), case) for case in cases)
    for case in cases:
        assert passes(StorageAccumulator(), case, expect(op, case.inputs, case.attrs, accumulate="storage"))
