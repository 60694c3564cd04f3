"""Why a cut was suggested, read off the same vectors that ranked it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from recommender.engine.axes import UNKNOWN, Scales, Vector, spans
from recommender.engine.ratings import Round

# An input speaks for a level when, by itself, it would lead this near to it.
NEAR = 0.6


class Ground(StrEnum):
    UNKNOWN = "unknown"
    ASKED = "asked"
    KEPT = "kept"
    SUITS = "suits"
    BALANCE = "balance"
    NEAREST = "nearest"


@dataclass(frozen=True)
class Reason:
    ground: Ground
    # For SUITS, the inputs that speak for the level.
    inputs: tuple[str, ...] = ()
    # For NEAREST, the level that was looked for.
    sought: int = UNKNOWN


def reasons(
    scales: Scales, levels: Sequence[int], y_star: Vector, leanings: Mapping[str, Vector], rounds: Sequence[Round]
) -> list[Reason]:
    """One reason an axis. `leanings` holds the position on each axis that each answer asks for by itself."""
    found = []
    for axis, (scale, span, level) in enumerate(zip(scales, spans(scales), levels, strict=True)):
        rated = rounds[-1] if rounds and rounds[-1].shown[axis] != UNKNOWN else None
        step = scale.step(rated.ratings[axis]) if rated else 0
        end = len(scale.levels) - 1
        supporters = tuple(name for name, at in leanings.items() if abs(min(max(at[axis], 0), end) - level) <= NEAR)
        if level == UNKNOWN:
            found.append(Reason(Ground.UNKNOWN))
        elif rated and np.sign(level - rated.shown[axis]) == np.sign(step):
            found.append(Reason(Ground.ASKED if step else Ground.KEPT))
        elif supporters and not rated:
            found.append(Reason(Ground.SUITS, supporters))
        elif y_star[span][level] == y_star[span].max():
            found.append(Reason(Ground.BALANCE))
        else:
            found.append(Reason(Ground.NEAREST, sought=int(y_star[span].argmax())))
    return found


def alternatives(levels: NDArray[np.int64], scores: Vector, chosen: int, most: int) -> list[int]:
    """The best rows that are clearly unlike the chosen one and each other. Rows that score −inf are never taken.

    At best each is two levels from the rest and leads a way that no other does; less will do in a small shop.
    """
    taken: list[int] = []
    ways = np.sign(_gaps(levels, chosen))
    apart = np.abs(_gaps(levels, chosen)).sum(axis=1)
    fresh = np.ones(len(levels), dtype=bool)
    for _ in range(most):
        standards = ((apart >= 2) & fresh, apart >= 2, apart >= 1)
        distinct = next((rows for each in standards if (rows := each & (scores > -np.inf)).any()), None)
        if distinct is None:
            break
        taken.append(int(np.where(distinct, scores, -np.inf).argmax()))
        apart = np.minimum(apart, np.abs(_gaps(levels, taken[-1])).sum(axis=1))
        fresh &= ~(ways * ways[taken[-1]] > 0).any(axis=1)
    return taken


def _gaps(levels: NDArray[np.int64], row: int) -> NDArray[np.int64]:
    return np.where((levels == UNKNOWN) | (levels[row] == UNKNOWN), 0, levels - levels[row])
