"""A rating as evidence: a belief over each axis's levels, started from Y and updated by Bayes' rule."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from recommender.engine.axes import UNKNOWN, Scales, Vector, spans
from recommender.engine.ratings import Round

# Added to Y once its peak is 1, so that one clear rating outweighs the knowledge base.
DOUBT = 0.2
# How likely a rating is, beside the one that fits exactly.
RIGHT_WAY_WRONG_AMOUNT = 0.15
SLIP = 0.03


def belief(scales: Scales, y: Vector, rounds: Sequence[Round]) -> Vector:
    """The chance that the shopper wants each level. Each axis sums to 1."""
    parts = []
    for axis, (scale, span) in enumerate(zip(scales, spans(scales), strict=True)):
        chances = y[span] / (y[span].max() or 1) + DOUBT
        chances /= chances.sum()
        for past in rounds:
            chances *= _likelihood(len(scale.levels), past.shown[axis], scale.step(past.ratings[axis]))
            chances /= chances.sum()
        parts.append(chances)
    return np.concatenate(parts)


@cache
def _likelihood(size: int, shown: int, step: int) -> Vector:
    """For each level that the shopper might want: how likely they are to ask for this step from the one shown."""
    if shown == UNKNOWN:
        # "Just right" is where a rating starts, so about an unknown level it says nothing.
        return np.mean([_likelihood(size, level, step) for level in range(size)], axis=0) if step else np.ones(size)
    likelihood = np.full(size, SLIP)
    gaps = np.arange(size) - shown
    likelihood[gaps * step > 0] = RIGHT_WAY_WRONG_AMOUNT
    likelihood[np.clip(gaps, -2, 2) == step] = 1
    # A request that runs past the end of the axis is a request for the end.
    likelihood[min(max(shown + step, 0), size - 1)] = 1
    return likelihood
