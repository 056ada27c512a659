"""The command line against pandas, and against a whole script with scikit-learn and matplotlib."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from common import CLEAN, NOISY, Bench, best_of, clouds, figure, ms, print_table, ratio, same_weights
from training import perceptron


def write_csv(bench: Bench, rows: int, width: int, distance: float, digits: str | None) -> Path:
    x, y = clouds(rows, width, distance)
    table = pd.DataFrame(x, columns=[f"x{column + 1}" for column in range(width)])
    table["class"] = y.astype(int)
    path = bench.folder / "rows.csv"
    table.to_csv(path, index=False, float_format=digits)
    return path


def reading_rows(bench: Bench) -> Iterator[list[str]]:
    for rows, width, digits in [(1_000_000, 2, None), (100_000, 20, "%.4f")]:
        path = write_csv(bench, rows, width, NOISY, digits)
        peer, table = best_of(lambda: pd.read_csv(path))
        runs = [bench.json("perceptron-lab", "train", path, "--epochs=1", "--ties=float", "--json")
                for _ in range(3)]
        ours = min(run["seconds"]["read"] for run in runs)
        neuron = runs[0]["neurons"][0]
        weights = perceptron(table.iloc[:, :-1].to_numpy(), table["class"].to_numpy(), 1)
        name = f"{rows:,} × {width}, {path.stat().st_size / 1e6:.0f} MB"
        same = runs[0]["rows"] == rows and same_weights([*neuron["weights"], neuron["bias"]], weights)
        yield [name, ms(peer), ms(ours), *ratio(peer, ours, 1.5), bench.agreement(name, same)]


def reading(bench: Bench) -> None:
    print_table(
        "Reading CSV",
        "Milliseconds from file to table. The tables agree if one epoch gives the same weights.",
        ["File", "pandas", "Ours", "Ratio", "Target", "Same table"],
        reading_rows(bench),
    )


def process(bench: Bench) -> None:
    data = write_csv(bench, 1000, 2, CLEAN, "%.6f")
    image = bench.folder / "plot.png"
    script = Path(__file__).with_name("peer_plot.py")
    peer = min(bench.process(sys.executable, script, data, image) for _ in range(5))
    ours = min(bench.process(bench.build / "perceptron-lab", "export", data, "-o", image) for _ in range(5))
    print_table(
        "A whole process",
        "Read 1,000 points, train, and write the plot as a PNG.",
        ["", "scikit-learn with matplotlib", "Ours", "Ratio", "Target"],
        [["Time, ms", ms(peer[0]), ms(ours[0]), *ratio(peer[0], ours[0], 6)],
         ["Peak memory, MiB", figure(peer[1]), figure(ours[1]), *ratio(peer[1], ours[1], 2)]],
    )
