"""Usage: peer_plot.py DATA IMAGE   What `perceptron-lab export` does, as a short script."""

import sys

import numpy as np
from matplotlib.figure import Figure
from sklearn.linear_model import Perceptron


def main(data: str, image: str) -> None:
    table = np.loadtxt(data, delimiter=",", skiprows=1)
    x, y = table[:, :2], table[:, 2]
    model = Perceptron(shuffle=False, tol=None, max_iter=1000).fit(x, y)
    (across, up), bias = model.coef_[0], model.intercept_[0]
    figure = Figure(figsize=(10, 8), dpi=100)
    axes = figure.subplots()
    for label in (0, 1):
        axes.plot(*x[y == label].T, "o", label=str(label))
    axes.axline((0, -bias / up), slope=-across / up)
    axes.set(title="Perceptron", xlabel="x1", ylabel="x2")
    axes.legend(loc="upper left")
    figure.savefig(image)


if __name__ == "__main__":
    main(*sys.argv[1:])
