"""Every variant's place on its size chart, worked out once, so that "in my size" is one lookup for each."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from recommender.consultations.size_charts import charts_for
from recommender.engine.size_labels import Label
from recommender.engine.sizes import Chart, Place, fit, leg_length, place_labels
from wardrobe.drawing.body import Body
from wardrobe.search.product_columns import ProductColumns

Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]

EVERY_SIZE = Place(Label(None), -1, 10**6, -np.inf, np.inf)
UNREADABLE = Place(Label(None), 1, 0, 0, 0)


class SizeTable:
    """`rows` are the products' rows in the index. `product_of` and `labels` have an entry for each variant."""

    def __init__(
        self, columns: ProductColumns, rows: Indices, product_of: Indices, labels: Indices, audience: str
    ) -> None:
        self.charts, self.chart_of = charts_for(columns, rows, audience)
        starts = np.searchsorted(product_of, np.arange(len(rows) + 1))
        # A label is read beside the product's others. Products with one chart and the same labels are read once.
        tokens = np.random.default_rng(0).integers(2**62, size=len(columns.variants.sizes))
        fingerprints = np.add.reduceat(tokens[labels], starts[:-1]) + self.chart_of
        _, examples, run_of = np.unique(fingerprints, return_index=True, return_inverse=True)
        runs = [
            _placed(
                self.charts[self.chart_of[product]],
                frozenset(columns.variants.sizes[label] for label in labels[starts[product] : starts[product + 1]]),
                audience,
            )
            for product in examples
        ]
        pairs, self.place_of = np.unique(run_of[product_of] * len(columns.variants.sizes) + labels, return_inverse=True)
        run_numbers, label_numbers = np.divmod(pairs, len(columns.variants.sizes))
        self.places = [
            runs[run].get(columns.variants.sizes[label], UNREADABLE)
            for run, label in zip(run_numbers.tolist(), label_numbers.tolist(), strict=True)
        ]
        self._chart_of_place = self.chart_of[examples][run_numbers]
        self._limits = np.array([(p.first_row, p.last_row, p.shortest, p.longest) for p in self.places]).T

    def fitting(self, body: Body) -> Mask:
        """For each place, whether it is this body's."""
        row = np.array([fit(body, chart).row for chart in self.charts])[self._chart_of_place]
        first, last, shortest, longest = self._limits
        leg = leg_length(body)
        return np.asarray((first <= row) & (row <= last) & (shortest <= leg) & (leg < longest))


@lru_cache(maxsize=8192)
def _placed(chart: Chart, labels: frozenset[str], audience: str) -> dict[str, Place]:
    return place_labels(chart, list(labels), audience) | {"": EVERY_SIZE}
