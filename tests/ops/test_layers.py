"""The bounds of the layer ops, and their gradients compared with differences of the forward ops."""

import numpy as np
import pytest
from helpers import normal
from support import case_of, f32, i32, inf, nan, verdict

from opconform.reference import expect
from opconform.reference.acceptable import ideal

EMPTY = f32()


def ideals(op, attrs=None, **inputs):
    outputs = expect(op, inputs, attrs).outputs
    return [np.array([float(ideal(e) or 0) for e in o.elements]).reshape(o.shape) for o in outputs if not o.opaque]


def slopes(function, x, step):
    """Returns central differences of a scalar function, at a step that the dtype of x holds."""
    nudges = np.eye(x.size, dtype=x.dtype).reshape(x.size, *x.shape) * x.dtype.type(step)
    return np.array([(function(x + d) - function(x - d)) / (2 * step) for d in nudges]).reshape(x.shape)


def on_grid(x):
    return np.round(x * 64) / 64


@pytest.mark.parametrize("is_training", [True, False])
def test_batch_norm_gradients_are_those_of_its_forward_op(is_training):
    x, dy, scale, offset = on_grid(normal(2, 2, 2, 1)), normal(2, 2, 2, 1, seed=1), f32(1.5, -0.75), f32(0.5, 2)
    mean, variance = (x.mean((0, 2, 3)), x.var((0, 2, 3))) if is_training else (f32(0.25, -1), f32(2, 0.5))
    attrs, given = {"data_format": "NCHW", "is_training": is_training}, {"x": x, "scale": scale, "offset": offset}

    def loss(**changed):
        y = ideals("FusedBatchNormV3", attrs, **given | changed, mean=mean, variance=variance)[0]
        return (y * dy).sum()

    reserves = {"reserve_space_1": mean, "reserve_space_2": variance, "reserve_space_3": EMPTY}
    gradients = ideals("FusedBatchNormGradV3", attrs, y_backprop=dy, x=x, scale=scale, **reserves)
    for (name, value), gradient in zip(given.items(), gradients, strict=True):
        assert slopes(lambda v, name=name: loss(**{name: v}), value, 2**-14) == pytest.approx(gradient, abs=1e-5)


@pytest.mark.parametrize(
    ("op", "labels"),
    [
        ("SoftmaxCrossEntropyWithLogits", np.array([[0.25, 0.75, 0], [0.5, 0.25, 0.25]])),
        ("SparseSoftmaxCrossEntropyWithLogits", i32(2, 0)),
    ],
)
def test_backprop_is_the_gradient_of_the_loss(op, labels):
    features = normal(2, 3).astype(float)
    differences = slopes(lambda x: ideals(op, features=x, labels=labels)[0].sum(), features, 2**-20)
    assert differences == pytest.approx(ideals(op, features=features, labels=labels)[1], abs=1e-8)


@pytest.mark.parametrize("data_format", ["NHWC", "NCHW"])
def test_bias_gradient_is_the_adjoint(data_format):
    dy, bias, attrs = on_grid(normal(3, 3, 3)), f32(1, 10, 100), {"data_format": data_format}
    added = ideals("BiasAdd", attrs, value=np.zeros_like(dy), bias=bias)[0]
    assert (added * dy).sum() == (ideals("BiasAddGrad", attrs, out_backprop=dy)[0] * bias).sum()


def training_case(values, **attrs):
    x = np.asarray(values, np.float32).reshape(-1, 1, 1, 1)
    return case_of("FusedBatchNormV3", attrs, x=x, scale=f32(1.5), offset=f32(0.25), mean=EMPTY, variance=EMPTY)


def normalised(case, mean, variance, reserve=EMPTY, unbiased=True):
    """Returns the verdict on a normalisation that is folded into one product and one sum, in float32."""
    x, gain = case.inputs["x"], np.float32(1.5) / np.sqrt(variance + np.float32(1e-4))
    y, correction = x * gain + (np.float32(0.25) - mean * gain), x.size / (x.size - unbiased)
    return verdict(case, y, f32(mean), f32(variance * correction), reserve, reserve, reserve)


def welford(x):
    mean = squares = np.float32(0)
    for k, value in enumerate(x, 1):
        step = value - mean
        mean += step / k
        squares += step * (value - mean)
    return mean, squares / len(x)


def one_pass(x):
    return x.mean(), max((x * x).mean() - x.mean() ** 2, np.float32(0))


@pytest.mark.parametrize("moments", [welford, one_pass, lambda x: (x.mean(), x.var())])
@pytest.mark.parametrize("centre", [0, 30, 5000])
@pytest.mark.parametrize("n", [2, 7, 200])
def test_batch_norm_admits_each_way_to_a_variance(moments, centre, n):
    x = normal(n) + centre
    assert normalised(training_case(x), *moments(x)) == "pass"


def test_batch_norm_refuses_a_biased_or_negative_variance():
    x = normal(200)
    assert normalised(training_case(x), x.mean(), x.var(), unbiased=False) == "wrong-value"
    assert normalised(training_case([1000, 1000]), np.float32(1000), np.float32(-1e-5)) != "pass"


def test_an_opaque_output_is_judged_by_its_dtype_alone():
    x = normal(5)
    for reserve in (np.float32(nan), np.ones((2, 3), np.float32)):
        assert normalised(training_case(x), x.mean(), x.var(), reserve) == "pass"
    assert normalised(training_case(x), x.mean(), x.var(), i32(0)) == "wrong-dtype"


@pytest.mark.parametrize(
    ("inverse", "is_training", "wanted"),
    [
        (lambda v: 1 / np.sqrt(v + 1e-4), True, "pass"),
        (lambda v: v, True, "pass"),
        (lambda v: v, False, "wrong-value"),
        (lambda v: 1 / v, True, "wrong-value"),
    ],
)
def test_the_saved_variance_may_be_read_as_an_inverse_in_training(inverse, is_training, wanted):
    x, dy = 2 * normal(6, 1, 1, 1), normal(6, 1, 1, 1, seed=1)
    reserves = {"reserve_space_1": f32(x.mean()), "reserve_space_2": f32(x.var()), "reserve_space_3": EMPTY}
    case = case_of("FusedBatchNormGradV3", {"is_training": is_training}, y_backprop=dy, x=x, scale=f32(1), **reserves)
    r = inverse(x.var())
    unit = (x - x.mean()) * r
    dx = r * (dy - is_training * (dy.mean() + unit * (dy * unit).mean()))
    assert verdict(case, dx, f32((dy * unit).sum()), f32(dy.sum()), EMPTY, EMPTY) == wanted


def test_a_zero_label_gives_nan_only_with_an_infinite_logit():
    for logit, wanted in ((-inf, "pass"), (-1e30, "wrong-value")):
        case = case_of("SoftmaxCrossEntropyWithLogits", features=f32([0, 0, logit]), labels=f32([1, 0, 0]))
        assert verdict(case, f32(np.log(2)), f32([-0.5, 0.5, 0])) == "pass"
        assert verdict(case, f32(nan), f32([-0.5, 0.5, 0])) == wanted


def test_lrn_refuses_a_sliding_sum_that_cancels():
    case = case_of("LRN", {"depth_radius": 0, "beta": 1}, input=f32([[[1e5, 1]]]))
    assert verdict(case, f32([[[1e-5, 0.5]]])) == "pass"
    assert verdict(case, f32([[[1e-5, 1]]])) == "wrong-value"
