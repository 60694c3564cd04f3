"""Fuzzy body shapes: every pairing of a BMI class with a height class (Zhang et al. 2018, section 2.3)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recommender.engine.axes import Vector


@dataclass(frozen=True)
class BodyShapes:
    """The peaks of the classes, rising. Shapes are in the paper's order: height changes fastest."""

    heights: tuple[float, ...]
    bmis: tuple[float, ...]

    @property
    def peaks(self) -> dict[str, tuple[float, float]]:
        """Each shape's height and BMI, by its key."""
        return {
            f"{build}-{stature}": (height, bmi)
            for build, bmi in enumerate(self.bmis, 1)
            for stature, height in enumerate(self.heights, 1)
        }

    def memberships(self, height: float, weight: float) -> Vector:
        """The product of the two classes' memberships, for each shape. They sum to 1."""
        return np.outer(triangles(weight / (height / 100) ** 2, self.bmis), triangles(height, self.heights)).ravel()


def triangles(value: float, peaks: Sequence[float]) -> Vector:
    """Membership of each class: 1 at its peak, 0 at its neighbours', and flat beyond the ends."""
    classes = np.arange(len(peaks))
    return np.asarray(np.maximum(0, 1 - np.abs(classes - np.interp(value, peaks, classes))))
