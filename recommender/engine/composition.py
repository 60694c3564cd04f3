"""KB = KB1 ∘ KB2, by max–min as in the paper or by a weighted sum."""

from collections.abc import Sequence

import numpy as np

from recommender.engine.axes import Scales, Vector, spans

SCORES = range(1, 6)
NEUTRAL = 0.5


def cell(scores: Sequence[int]) -> float:
    """The mean of five-score votes, scaled to 0..1. With no votes, neither pole."""
    return (sum(scores) / len(scores) - SCORES[0]) / (SCORES[-1] - SCORES[0]) if scores else NEUTRAL


def both_poles(cells: Vector) -> Vector:
    """Two columns a criterion, v and 1 − v, so that an informal keyword finds an informal cut."""
    return np.hstack([cells, 1 - cells])


def max_min(left: Vector, right: Vector) -> Vector:
    """(left ∘ right)ⱼ = maxᵢ min(leftᵢ, rightᵢⱼ): equation 4. `left` is a vector, or a matrix of them."""
    return np.asarray(np.minimum(left[..., None], right).max(axis=-2, initial=0))


def weighted_sum(kb1: Vector, kb2: Vector) -> Vector:
    """The mean of each column of KB2, weighted by each row of KB1."""
    return np.asarray(kb1 @ kb2 / kb1.sum(axis=-1, keepdims=True))


def positions(scales: Scales, kb: Vector) -> Vector:
    """Each row's centre of mass on each axis, in levels."""
    # The floor keeps a row that agrees with no level at all in the middle.
    masses = [kb[:, span] + 1e-9 for span in spans(scales)]
    return np.column_stack([mass @ np.arange(mass.shape[1]) / mass.sum(axis=1) for mass in masses])


def stretch(parts: Sequence[tuple[float, Vector]], size: int) -> tuple[float, float]:
    """The centre and gain under which pure profiles span an axis, each end level's outer half included.

    A part is its weight and its rows' positions; a pure profile takes one row from each part.
    """
    total = sum(weight for weight, _ in parts)
    low = sum(weight * float(rows.min()) for weight, rows in parts) / total
    high = sum(weight * float(rows.max()) for weight, rows in parts) / total
    return (low + high) / 2, size / (high - low) if high - low > 1e-6 else 0.0
