"""One panned frame of a scatter plot, against QCustomPlot and matplotlib."""

from collections.abc import Iterator
from itertools import count

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from common import NOISY, Bench, Floats, best_of, clouds, ms, print_table, ratio

REACH = 9
TARGETS = {10_000: 2, 100_000: 3, 1_000_000: 12, 10_000_000: 4}


def matplotlib_seconds(x: Floats, y: Floats) -> float:
    canvas = FigureCanvasAgg(Figure(figsize=(10, 8), dpi=100))
    axes = canvas.figure.subplots()
    # `plot` is far quicker than `scatter`.
    for label in (0, 1):
        axes.plot(*x[y == label].T, "o", markersize=3, markeredgewidth=0)
    frames = count()

    def draw() -> None:
        pan = 0.01 * next(frames)
        axes.set(xlim=(pan - REACH, pan + REACH), ylim=(-REACH, REACH))
        canvas.draw()

    return best_of(draw, 10 if len(y) < 1_000_000 else 3)[0]


def drawing_rows(bench: Bench) -> Iterator[list[str]]:
    for points, target in TARGETS.items():
        x, y = clouds(points, 2, NOISY)
        x[-1] = (7.3, -7.3)
        ours = bench.json("drawing_bench", bench.raw_file(x, y))
        peers = [ours["peer"], matplotlib_seconds(x, y)]
        yield [f"{points:,}", *map(ms, peers), ms(ours["points"]),
               *ratio(min(peers), ours["points"], target),
               bench.agreement(f"outlier among {points:,}", ours["outlier"]), ms(ours["trained"])]


def drawing(bench: Bench) -> None:
    print_table(
        "Drawing",
        "Milliseconds for one panned frame of 1000 × 800 pixels with axes, in software. The last "
        "column adds what the peers do not draw: the boundary, its tinted sides and the mistakes.",
        ["Points", "QCustomPlot", "matplotlib", "Ours", "Ratio", "Target", "Lone outlier shows",
         "With the model"],
        drawing_rows(bench),
    )
