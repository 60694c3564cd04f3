"""The two searches that everything else is built on."""

from collections.abc import Collection, Sequence

import numpy as np

from wardrobe.models.changes import Subject
from wardrobe.ontology.vocabulary import Description
from wardrobe.search.index import current_index
from wardrobe.similarity.clustering import feature_names, features
from wardrobe.similarity.filtering import NO_FILTERS, Filters, barred_rows
from wardrobe.similarity.goals import BestGarment, outfit_goal
from wardrobe.similarity.measures import DEFAULT, Measure
from wardrobe.similarity.query import Query
from wardrobe.similarity.ranking import Hit, rank
from wardrobe.similarity.tables import Array


class Search:
    """Among the published outfits or products that pass the filters and are not excluded by id."""

    def __init__(self, subject: Subject, filters: Filters = NO_FILTERS, exclude: Collection[int] = ()) -> None:
        self.index, self.codebook = current_index(subject)
        self.vocabulary = self.codebook.vocabulary
        excluded = np.fromiter(exclude, np.int64)
        layers = [layer.without(excluded) if exclude else layer for layer in self.index.layers]
        self._segments = [(layer.segment, barred_rows(layer, filters, self.codebook)) for layer in layers]

    def like_outfit(self, garments: Sequence[Description], top: int, measure: Measure = DEFAULT) -> list[Hit]:
        if not garments:
            return []
        return rank(outfit_goal(Query(garments, self.codebook, measure)), self._segments, top)

    def with_garment(self, garment: Description, top: int, least: float, measure: Measure = DEFAULT) -> list[Hit]:
        return rank(BestGarment(Query([garment], self.codebook, measure)), self._segments, top, least)

    def features(self, ids: Sequence[int]) -> Array:
        """The vectors that styles are made of, for rows that a search gave."""
        wanted = np.array(ids, np.int64)
        vectors = np.zeros((len(ids), len(feature_names(self.codebook))), np.float32)
        # A later layer holds the newer version of a row.
        for layer in self.index.layers:
            rows = layer.rows_of(wanted)
            held = np.isin(wanted, layer.segment.table["id"][rows])
            vectors[held] = features(layer.segment.garments, rows, self.codebook)
        return vectors
