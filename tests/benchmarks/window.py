"""The real window on a virtual display, worked by window_bench.cpp."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from common import CLEAN, NOISY, Bench, clouds, figure, ms, print_table

Times = dict[str, list[float]]
SIZES = (1_000_000, 10_000_000)
# The name in window_bench, the label, and the limit in milliseconds for each size.
LARGE = [
    ("pan", "Frame while panning", (16, 50)),
    ("zoom", "Frame while zooming", (16, 50)),
    ("play", "Frame while playing", (16, 50)),
    ("scrub", "Frame while scrubbing", (16, 50)),
    ("click", "Click to point on screen", (16, None)),
    ("hover", "Hover pick", (16, None)),
    ("jump", "Jump to any step", (100, None)),
    ("cancel", "Cancel inside an epoch", (50, None)),
]


@contextmanager
def display(bench: Bench) -> Iterator[None]:
    """A display and settings of our own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        folder = str(bench.folder)
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb",
                          XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        try:
            yield
        finally:
            server.terminate()


def work_window(bench: Bench, *arguments: object) -> tuple[Times, float]:
    """The times, and peak memory in MiB."""
    _, memory, output = bench.process(bench.build / "window_bench", *arguments)
    return json.loads(output), memory


def against(value: float, limit: float | None, unit: str) -> list[str]:
    missed = " **missed**" if limit is not None and value > limit else ""
    return [f"{figure(value)} {unit}", "" if limit is None else f"{figure(limit)} {unit}{missed}"]


def slowest(times: list[float], limit: float | None) -> list[str]:
    return against(1000 * float(np.percentile(times, 95)), limit, "ms")


def large_rows(bench: Bench) -> Iterator[list[str]]:
    runs = [work_window(bench, "large", bench.raw_file(*clouds(rows, 2, NOISY))) for rows in SIZES]
    for name, label, limits in LARGE:
        yield [label, *(cell for (times, _), limit in zip(runs, limits) for cell in slowest(times[name], limit))]
    yield ["Peak memory", *(cell for (_, memory), rows in zip(runs, SIZES)
                            for cell in against(memory, 100 + 3 * rows * 2 * 8 / 2**20, "MiB"))]


def small_rows(bench: Bench) -> Iterator[list[str]]:
    start = min(bench.process(bench.build / "window_bench", "start")[0] for _ in range(3))
    yield ["Start, first frame and exit", *against(1000 * start, 300, "ms")]
    times, _ = work_window(bench, "drag", bench.raw_file(*clouds(1000, 2, NOISY)))
    yield ["Drag one of 1,000 noisy points, retrain 1,000 epochs and redraw", *slowest(times["drag"], 16)]
    times, memory = work_window(bench, "long-run")
    yield ["Jump to any step of a million epochs of XOR", *slowest(times["jump"], 100)]
    yield ["Peak memory with that run", *against(memory, 100, "MiB")]
    yield ["Processor time in an idle second", *against(1000 * times["idle"][0], 1, "ms")]


def window(bench: Bench) -> None:
    with display(bench):
        print_table(
            "The window",
            "The 95th percentile, at 1600 × 940 on a virtual X display, with noisy points and their "
            "mistakes marked. A frame is all the work of the window's thread between two paints. "
            "The memory limit is three times the features as doubles, plus 100 MiB.",
            ["", *(cell for rows in SIZES for cell in (f"{rows:,} points", "Limit"))],
            large_rows(bench),
        )
        print_table("The window with little data", "Measured in the same way.",
                    ["", "Ours", "Limit"], small_rows(bench))


def features(bench: Bench) -> None:
    sizes = (100_000, 1_000_000)
    with display(bench):
        runs = [work_window(bench, "features", bench.raw_file(*clouds(rows, 2, CLEAN)))[0] for rows in sizes]
    print_table(
        "The window's features at two sizes",
        "Milliseconds: the longest frame, and the time until the result shows, with five epochs of "
        "training where the data or a setting changed.",
        ["", *(f"{rows:,} rows: {what}" for rows in sizes for what in ("frame", "done"))],
        ([name.lstrip("0123456789"), *(ms(time) for run in runs for time in run[name])] for name in runs[0]),
    )
