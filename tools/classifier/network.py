"""A small convolutional network, which src/picture/network/mod.rs runs."""

from collections.abc import Callable
from itertools import pairwise

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array
from numpy.typing import NDArray

from samples import Crop

BATCH = 128
# Three convolutions, each of which halves the side, come before two dense layers.
KERNELS = [4, 3, 3]

# Each layer's weights, as rows by columns by inputs by outputs, and its biases.
Layers = list[tuple[Array, Array]]
Labels = NDArray[np.int32]


def untrained(side: int, outputs: list[int]) -> Layers:
    kernels = [*KERNELS, side >> len(KERNELS), 1]
    draw, keys = (
        jax.nn.initializers.he_normal(),
        iter(jax.random.split(jax.random.key(0), 5)),
    )
    return [
        (draw(next(keys), (kernel, kernel, before, after)), jnp.zeros(after))
        for kernel, (before, after) in zip(
            kernels, pairwise([1, *outputs]), strict=True
        )
    ]


def logits(layers: Layers, crops: Array) -> Array:
    values = jnp.asarray(crops, jnp.float32)[..., None] / 255
    for weights, biases in layers[: len(KERNELS)]:
        values = biases + jax.lax.conv_general_dilated(
            jax.nn.relu(values),
            weights,
            window_strides=(2, 2),
            padding="SAME",
            dimension_numbers=("NHWC", "HWIO", "NHWC"),
        )
    for weights, biases in layers[len(KERNELS) :]:
        inputs = jax.nn.relu(values).reshape(len(values), -1)
        values = biases + inputs @ weights.reshape(-1, len(biases))
    return values


def chances(layers: Layers, crops: Crop, labels: Labels, turns: int) -> Array:
    """Give the log of the chance of each label, upright. Label 0 has no way up."""
    turned = jnp.concatenate([jnp.rot90(crops, turn, (1, 2)) for turn in range(turns)])
    scores = logits(layers, turned).reshape(turns, len(labels), -1)
    logs = jax.nn.log_softmax(scores, (0, 2))
    upright = logs[0, jnp.arange(len(labels)), labels]
    return jnp.where(labels == 0, jax.nn.logsumexp(logs[..., 0], 0), upright)


def trained(
    layers: Layers,
    crops: Crop,
    labels: Labels,
    turns: int,
    epochs: int,
    after_epoch: Callable[[Layers], None],
) -> Layers:
    batches = len(labels) // BATCH
    rate = optax.cosine_onecycle_schedule(epochs * batches, 4e-3, pct_start=0.1)
    optimizer = optax.adamw(rate, weight_decay=0.05)

    def loss(layers: Layers, crops: Crop, labels: Labels) -> Array:
        return -chances(layers, crops, labels, turns).mean()

    @jax.jit
    def step(
        layers: Layers, state: optax.OptState, crops: Crop, labels: Labels
    ) -> tuple[Layers, optax.OptState]:
        slopes = jax.grad(loss)(layers, crops, labels)
        changes, state = optimizer.update(slopes, state, layers)
        return optax.apply_updates(layers, changes), state

    state, random = optimizer.init(layers), np.random.default_rng(0)
    for _ in range(epochs):
        order = random.permutation(len(labels))[: batches * BATCH]
        for batch in order.reshape(batches, BATCH):
            layers, state = step(layers, state, crops[batch], labels[batch])
        after_epoch(layers)
    return layers


def as_file(layers: Layers, labels: list[str]) -> bytes:
    """Give the labels on a line, then each layer as README.md describes."""
    parts = [" ".join(labels).encode() + b"\n"]
    for weights, biases in layers:
        scales = np.maximum(np.abs(weights).max((0, 1, 2)), 1e-9) / 127
        parts.append(bytes([len(weights), len(biases)]))
        parts += [np.asarray(values, "<f4").tobytes() for values in (scales, biases)]
        parts.append(np.rint(weights / scales).astype(np.int8).tobytes())
    return b"".join(parts)
