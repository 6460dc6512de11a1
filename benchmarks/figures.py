"""A measured figure and its target."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """One row of the report. It meets its target when it lies between `least` and `most`."""

    work: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None

    @property
    def met(self) -> bool:
        too_low = self.least is not None and self.value < self.least
        return not too_low and (self.most is None or self.value <= self.most)

    def __str__(self) -> str:
        bounds = ("at least", self.least), ("at most", self.most)
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = "" if self.met else " MISSED"
        return f"| {self.work} | {self.value:.3g}{self.unit} | {target}{verdict} |"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]
