"""Exact search: bound every row, then score only those that could still make the top."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from wardrobe.similarity.goals import Goal
from wardrobe.similarity.segments import Segment
from wardrobe.similarity.tables import Array

# Scores are compared in billionths, so that the order of a sum decides no tie.
_UNITS = 10**9
# Covers the rounding of bounds, which are single precision.
_SLACK = 1e-5
_FIRST_BATCH = 128
_LARGEST_BATCH = 4096
_LANES = 2048


@dataclass(frozen=True)
class Hit:
    id: int
    code: str
    score: float


def rank(goal: Goal, segments: Iterable[tuple[Segment, Array]], top: int, least: float = 0.0) -> list[Hit]:
    """The best rows that score at least `least`, ties in order of code.

    Each segment comes with the rows to leave out, as positions or as flags.
    """
    leaders = _Leaders(goal, top, least)
    for segment, barred in segments:
        size = len(segment.table)
        bounds = goal.bounds(segment) if size > _FIRST_BATCH else np.ones(size, np.float32)
        bounds[barred] = -1
        # The likeliest rows go first: their scores then rule out nearly all the others.
        cut = max(_nth_highest(bounds, max(_FIRST_BATCH, 2 * top)), leaders.floor - _SLACK)
        leaders.try_rows(segment, np.flatnonzero(bounds >= cut), bounds)
        if leaders.floor - _SLACK < cut:
            rows = np.flatnonzero(bounds >= leaders.floor - _SLACK)
            leaders.try_rows(segment, rows[bounds.take(rows) < cut], bounds)
    return [Hit(row_id, code.decode(), -loss / _UNITS) for loss, code, row_id in leaders.best]


class _Leaders:
    def __init__(self, goal: Goal, top: int, least: float) -> None:
        self.goal, self.top, self.floor = goal, top, least
        # The negated score, the code and the id.
        self.best: list[tuple[int, bytes, int]] = []

    def try_rows(self, segment: Segment, rows: Array, bounds: Array) -> None:
        batch = 4 * _FIRST_BATCH
        while len(rows) > batch:
            order = np.argpartition(-bounds.take(rows), batch)
            self._score(segment, np.sort(rows.take(order[:batch])))
            rows = rows.take(order[batch:])
            rows = rows[bounds.take(rows) >= self.floor - _SLACK]
            batch = min(2 * batch, _LARGEST_BATCH)
        if len(rows):
            self._score(segment, rows)

    def _score(self, segment: Segment, rows: Array) -> None:
        closer, exact = self.goal.scores(segment, rows)
        positions = np.flatnonzero(closer >= self.floor - _SLACK)
        losses, rows = -np.rint(closer.take(positions) * _UNITS), rows.take(positions)
        codes, labels = segment.table["code"].take(rows), segment.table.labels["code"]
        for at in np.lexsort((codes, losses)).tolist():
            code = labels.item(codes.item(at))
            if len(self.best) == self.top and (losses.item(at), code) > self.best[-1][:2]:
                return
            score = exact(positions.item(at))
            if score >= self.floor - 1 / _UNITS:
                insort(self.best, (-round(score * _UNITS), code, segment.table["id"].item(rows.item(at))))
                del self.best[self.top :]
                if len(self.best) == self.top:
                    self.floor = -self.best[-1][0] / _UNITS


def _nth_highest(values: Array, n: int) -> float:
    """A value that at least n others reach, and seldom many more. Cheaper than partitioning them all."""
    if len(values) > 2 * _LANES:
        values = values[: len(values) - len(values) % _LANES].reshape(-1, _LANES).max(axis=0)
    return float(np.partition(values, -n)[-n]) if len(values) > n else -1.0
