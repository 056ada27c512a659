"""Training against scikit-learn: the plain rule on many shapes, then every other way to train."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from sklearn.linear_model import Perceptron, SGDClassifier, SGDRegressor
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from common import (
    CLEAN, NOISY, Bench, Floats, best_of, clouds, figure, ms, print_table, ratio, same_weights,
)

# Rows, features, distance, epochs, sorted by class, target.
SHAPES = [
    (1_000_000, 2, CLEAN, 20, False, 20),
    (1_000_000, 2, NOISY, 20, False, 5),
    (200_000, 20, CLEAN, 20, False, 3.5),
    (200_000, 20, NOISY, 20, False, 2.5),
    (20_000, 784, CLEAN, 10, False, 2.5),
    (1_000_000, 1, CLEAN, 20, False, 20),
    (1_000_000, 3, CLEAN, 20, False, 10),
    (500_000, 5, CLEAN, 20, False, 5),
    (500_000, 5, NOISY, 20, False, 2.5),
    (200_000, 17, CLEAN, 20, False, 3.5),
    (20_000, 500, NOISY, 10, False, 2.5),
    (1_000_000, 2, NOISY, 20, True, 20),
    (1_000, 2, NOISY, 1000, False, 5),
]
PLAIN_SGD = {"penalty": None, "learning_rate": "constant", "shuffle": False, "tol": None}


def weights_of(model: Any) -> Floats:
    """Neuron after neuron, each with its bias last."""
    return np.column_stack([np.atleast_2d(model.coef_), model.intercept_]).ravel()


def perceptron(x: Floats, y: Floats, epochs: int, shuffle: bool = False) -> Floats:
    return weights_of(Perceptron(shuffle=shuffle, tol=None, max_iter=epochs).fit(x, y))


def train_ours(bench: Bench, x: Floats, y: Floats, epochs: int, options: str = "") -> Any:
    return bench.json("training_bench", bench.raw_file(x, y), x.shape[1],
                      f"epochs={epochs}", "all-epochs=true", *options.split())


def shape_cases() -> Iterator[tuple[str, Floats, Floats, int, float]]:
    for rows, width, distance, epochs, by_class, target in SHAPES:
        x, y = clouds(rows, width, distance)
        order = np.argsort(y, kind="stable") if by_class else slice(None)
        kind = ("clean" if distance == CLEAN else "noisy") + (" and sorted" if by_class else "")
        yield f"{rows:,} × {width} {kind}, {epochs:,}", x[order], y[order], epochs, target
    xor = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    yield "4 × 2 XOR, 1,000,000", xor, np.array([0.0, 1, 1, 0]), 1_000_000, 2


def shape_rows(bench: Bench) -> Iterator[list[str]]:
    for name, x, y, epochs, target in shape_cases():
        peer, weights = best_of(lambda: perceptron(x, y, epochs))
        ours = train_ours(bench, x, y, epochs)
        per_row = 1e9 / len(y)
        yield [
            name, figure(peer * per_row / epochs), figure(ours["train"] * per_row / epochs),
            *ratio(peer, ours["train"], target),
            bench.agreement(name, same_weights(ours["weights"], weights)),
            figure(ours["recorded"] * per_row / epochs),
            figure(ours["evaluate"] * per_row), figure(ours["classify"] * per_row),
        ]


def training(bench: Bench) -> None:
    print_table(
        "Training",
        "Nanoseconds for each presented row, training on one thread. The last three columns are ours: "
        "training with the window's history, one confusion matrix, and one class for every row.",
        ["Rows × features, epochs", "scikit-learn", "Ours", "Ratio", "Target", "Same weights",
         "With history", "Score", "Classify"],
        shape_rows(bench),
    )


def averaged(x: Floats, y: Floats, epochs: int) -> Floats:
    model = SGDClassifier("perceptron", eta0=1, average=True, max_iter=epochs, **PLAIN_SGD)
    return weights_of(model.fit(x, y))


def adaline(x: Floats, y: Floats, epochs: int) -> Floats:
    return weights_of(SGDRegressor(eta0=0.001, max_iter=epochs, **PLAIN_SGD).fit(x, 2 * y - 1))


def batch(x: Floats, y: Floats, epochs: int) -> Floats:
    signs = 2 * y - 1
    weights = np.zeros(x.shape[1] + 1)
    for _ in range(epochs):
        errors = signs * (signs * (x @ weights[:-1] + weights[-1]) <= 0)
        weights += np.append(errors @ x, errors.sum())
    return weights


def standardised(x: Floats, y: Floats, epochs: int) -> Floats:
    scaler = StandardScaler().fit(x)
    weights = perceptron(scaler.transform(x), y, epochs)
    own = weights[:-1] / scaler.scale_
    return np.append(own, weights[-1] - own @ scaler.mean_)


def with_products(x: Floats, y: Floats, epochs: int) -> Floats:
    return perceptron(PolynomialFeatures(2, include_bias=False).fit_transform(x), y, epochs)


def shuffled(x: Floats, y: Floats, epochs: int) -> None:
    perceptron(x, y, epochs, shuffle=True)


def with_split(x: Floats, y: Floats, epochs: int) -> None:
    x, _, y, _ = train_test_split(x, y, test_size=0.2, stratify=y)
    perceptron(x, y, epochs)


# Our options, features, classes, and the peer. One with its own random order returns no weights.
Peer = Callable[[Floats, Floats, int], Floats | None]
VARIANTS: list[tuple[str, int, int, Peer]] = [
    ("order=shuffle", 2, 2, shuffled),
    ("order=shuffle", 20, 2, shuffled),
    ("rule=averaged", 2, 2, averaged),
    ("rule=averaged", 20, 2, averaged),
    ("rule=adaline rate=0.001", 2, 2, adaline),
    ("rule=adaline rate=0.001", 20, 2, adaline),
    ("mode=batch", 2, 2, batch),
    ("mode=batch", 20, 2, batch),
    ("scale=standard", 20, 2, standardised),
    ("degree=2", 2, 2, with_products),
    ("split=0.2", 2, 2, with_split),
    ("", 20, 10, perceptron),
]


def variant_rows(bench: Bench) -> Iterator[list[str]]:
    epochs = 10
    for options, width, classes, train_peer in VARIANTS:
        rows = 500_000 if width == 2 else 100_000
        x, y = clouds(rows, width, NOISY if classes == 2 else CLEAN, classes)
        peer, weights = best_of(lambda: train_peer(x, y, epochs))
        ours = train_ours(bench, x, y, epochs, options)
        name = f"`{options}`" if options else f"{classes} classes"
        same = "other seed" if weights is None else bench.agreement(
            name, same_weights(ours["weights"], weights))
        yield [name, f"{rows:,} × {width}", ms(peer), ms(ours["train"]),
               *ratio(peer, ours["train"], 2), same, ms(ours["recorded"])]


def variants(bench: Bench) -> None:
    print_table(
        "Other ways to train",
        "Milliseconds for ten epochs. The peer is scikit-learn, or NumPy for batch mode.",
        ["Options", "Rows × features", "Peer", "Ours", "Ratio", "Target", "Same weights",
         "With history"],
        variant_rows(bench),
    )
