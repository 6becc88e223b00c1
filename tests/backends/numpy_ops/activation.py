"""Activations and their gradients, computed in a wider type."""

import numpy as np
from scipy import special

from numpy_ops import narrow, wide

SCALE = np.longdouble("1.05070098735548049342")
DEPTH = np.longdouble("1.75809934084737685994")


def widened(function):
    def op(**inputs):
        dtype = next(iter(inputs.values())).dtype
        return narrow(np.asarray(function(**{name: wide(x) for name, x in inputs.items()})), dtype)

    return op


def LeakyRelu(features, alpha):
    x = features.astype(np.float64)
    return np.asarray(np.maximum(x, x * float(np.float32(alpha)))).astype(features.dtype)


def LeakyReluGrad(gradients, features, alpha):
    slope = np.where(wide(features) > 0, 1, float(np.float32(alpha)))
    return np.asarray(gradients.astype(np.float64) * slope).astype(gradients.dtype)


Relu = widened(lambda features: np.maximum(features, 0))
Relu6 = widened(lambda features: np.clip(features, 0, 6))
Elu = widened(lambda features: np.where(features < 0, np.expm1(features), features))
Selu = widened(lambda features: np.where(features < 0, DEPTH * np.expm1(features), SCALE * features))
Softplus = widened(lambda features: np.logaddexp(features, 0))
Softsign = widened(lambda features: np.sign(features) / (1 + 1 / abs(features)))

ReluGrad = widened(lambda gradients, features: gradients * (features > 0))
Relu6Grad = widened(lambda gradients, features: np.where((features <= 0) | (features >= 6), 0, gradients))
EluGrad = widened(lambda gradients, outputs: gradients * (np.minimum(outputs, 0) + 1))
SeluGrad = widened(lambda gradients, outputs: gradients * np.where(outputs > 0, SCALE, outputs + DEPTH))
SoftplusGrad = widened(lambda gradients, features: gradients * special.expit(features))
SoftsignGrad = widened(lambda gradients, features: gradients * (1 + abs(features)) ** -2)

SigmoidGrad = widened(lambda y, dy: dy * (1 - y) * y)
TanhGrad = widened(lambda y, dy: dy * (1 - y) * (1 + y))
SqrtGrad = widened(lambda y, dy: dy / (2 * y.conj()))
RsqrtGrad = widened(lambda y, dy: dy * y.conj() ** 3 / -2)
ReciprocalGrad = widened(lambda y, dy: -dy * y.conj() ** 2)


def log_softmax(logits):
    shifted = wide(logits) - wide(logits).max(-1, keepdims=True, initial=-np.inf)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def LogSoftmax(logits):
    return narrow(log_softmax(logits), logits.dtype)


def Softmax(logits):
    powers = np.exp(wide(logits) - wide(logits).max(-1, keepdims=True, initial=-np.inf))
    return narrow(powers / powers.sum(-1, keepdims=True), logits.dtype)
