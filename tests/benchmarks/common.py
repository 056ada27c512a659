"""Data, timing and tables for all sections."""

import json
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Floats = NDArray[np.float64]

CLEAN = 5.7
NOISY = 2.0


@dataclass
class Bench:
    """Where the programs are, where files go, and which answers differed from a peer's."""

    build: Path
    folder: Path
    disagreements: list[str] = field(default_factory=list)

    def process(self, *command: object, folder: Path | None = None) -> tuple[float, float, str]:
        """A whole process's seconds, peak memory in MiB, and output."""
        report = self.folder / "memory.txt"
        timed = ["/usr/bin/time", "--format=%M", f"--output={report}", *map(str, command)]
        seconds, done = best_of(
            lambda: subprocess.run(timed, cwd=folder, check=True, stdout=subprocess.PIPE, text=True), 1
        )
        return seconds, int(report.read_text()) / 1024, done.stdout

    def json(self, program: str, *arguments: object) -> Any:
        return json.loads(self.process(self.build / program, *arguments)[2])

    def raw_file(self, x: Floats, y: Floats) -> Path:
        path = self.folder / "rows.bin"
        np.column_stack([x, y]).tofile(path)
        return path

    def agreement(self, name: str, agrees: bool) -> str:
        if not agrees:
            self.disagreements.append(name)
        return "yes" if agrees else "**no**"


def clouds(rows: int, width: int, distance: float, classes: int = 2) -> tuple[Floats, Floats]:
    """Gaussian classes of unit deviation, their centres `distance` apart, in random order."""
    random = np.random.default_rng()
    y = random.integers(classes, size=rows)
    if classes == 2:
        centres = np.outer([-0.5, 0.5], np.full(width, distance / width**0.5))
    else:
        centres = np.eye(classes, width) * distance / 2**0.5
    return random.standard_normal((rows, width)) + centres[y], y.astype(np.float64)


def best_of(work: Callable[[], T], runs: int = 3) -> tuple[float, T]:
    """The shortest time in seconds, and the result."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def same_weights(ours: Sequence[float], theirs: Floats) -> bool:
    return bool(np.allclose(ours, theirs, rtol=0, atol=1e-8 * np.abs(theirs).max()))


def figure(value: float) -> str:
    """Three significant digits, without an exponent."""
    return f"{value:,.0f}" if value >= 99.95 else np.format_float_positional(
        value, precision=3, unique=False, fractional=False, trim="-"
    )


def ms(seconds: float) -> str:
    return figure(seconds * 1000)


def ratio(peer: float, ours: float, target: float) -> list[str]:
    """The cells for the speed-up and its target; a miss stands out."""
    missed = " **missed**" if peer / ours < target else ""
    return [f"{peer / ours:.1f}×", f"{target:g}×{missed}"]


def print_table(title: str, note: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n\n{note}\n")
    for cells in (header, ["---", *["---:"] * (len(header) - 1)]):
        print("| " + " | ".join(cells) + " |")
    for cells in rows:
        print("| " + " | ".join(cells) + " |", flush=True)
