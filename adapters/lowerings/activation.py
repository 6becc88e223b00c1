"""Activations, their gradients, and the gradients of elementary functions."""

import jax
import jax.numpy as jnp
from jax import Array


def Relu(features: Array) -> Array:
    return jax.nn.relu(features)


def Relu6(features: Array) -> Array:
    return jnp.clip(features, 0, 6)  # jax.nn.relu6 turns integers into floats.


def LeakyRelu(features: Array, *, alpha: float) -> Array:
    return jax.nn.leaky_relu(features, alpha)


def Elu(features: Array) -> Array:
    return jax.nn.elu(features)


def Selu(features: Array) -> Array:
    return jax.nn.selu(features)


def Softplus(features: Array) -> Array:
    return jax.nn.softplus(features)


def Softsign(features: Array) -> Array:
    return jax.nn.soft_sign(features)


def ReluGrad(gradients: Array, features: Array) -> Array:
    return jnp.where(features > 0, gradients, 0)


def Relu6Grad(gradients: Array, features: Array) -> Array:
    return jnp.where((features > 0) & (features < 6), gradients, 0)


def LeakyReluGrad(gradients: Array, features: Array, *, alpha: float) -> Array:
    return jnp.where(features > 0, gradients, alpha * gradients)


def EluGrad(gradients: Array, outputs: Array) -> Array:
    return jnp.where(outputs < 0, gradients * (outputs + 1), gradients)


def SeluGrad(gradients: Array, outputs: Array) -> Array:
    scale, alpha = 1.0507009873554805, 1.6732632423543772
    return gradients * jnp.where(outputs < 0, outputs + scale * alpha, scale)


def SoftplusGrad(gradients: Array, features: Array) -> Array:
    return gradients * jax.nn.sigmoid(features)


def SoftsignGrad(gradients: Array, features: Array) -> Array:
    return gradients / jnp.square(1 + jnp.abs(features))


def SigmoidGrad(y: Array, dy: Array) -> Array:
    return dy * y * (1 - y)


def TanhGrad(y: Array, dy: Array) -> Array:
    return dy * (1 - y * y)


def SqrtGrad(y: Array, dy: Array) -> Array:
    return 0.5 * dy / jnp.conj(y)


def RsqrtGrad(y: Array, dy: Array) -> Array:
    return -0.5 * dy * jnp.conj(y) ** 3


def ReciprocalGrad(y: Array, dy: Array) -> Array:
    return -dy * jnp.conj(y) ** 2


def Softmax(logits: Array) -> Array:
    return jax.nn.softmax(logits)


def LogSoftmax(logits: Array) -> Array:
    return jax.nn.log_softmax(logits)
