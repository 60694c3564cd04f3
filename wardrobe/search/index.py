"""The index of published outfits, or of products, as each process keeps it current.

It is a large layer mapped from a snapshot, and a small one that holds what has changed since. An index is
never altered, only replaced, so threads share it without a lock.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

import numpy as np
from django.conf import settings
from django.db import connection
from django.utils import timezone

from wardrobe.models.changes import Change, Revision, Subject
from wardrobe.models.styles import Style
from wardrobe.ontology.store import current_vocabulary
from wardrobe.search import snapshots
from wardrobe.search.reading import published, read_tables
from wardrobe.similarity.clustering import Centre, with_styles
from wardrobe.similarity.codebook import Codebook, codebook_of
from wardrobe.similarity.segments import Layer, Segment
from wardrobe.similarity.tables import Array, Table, join_tables

# Past this many changed rows, the layers are merged into a new snapshot.
MOST_RECENT = 1000
# Reading more changed rows than this takes over a second, so it is left to the upkeep, unless that seems to be down.
MOST_READ_IN_A_REQUEST = 10_000
_UPKEEP_IS_DOWN_AFTER = timedelta(minutes=5)

# A revision's number and stamp.
Mark = tuple[int, str]
_START: Mark = (0, "")


@dataclass(frozen=True)
class Version:
    rows: Mark
    # The fingerprint of the codebook, and the revision of the styles.
    terms: str
    styles: Mark


@dataclass(frozen=True, eq=False)
class Index:
    version: Version
    centres: Mapping[str, Centre]
    layers: tuple[Layer, ...]

    @property
    def recent(self) -> int:
        """How many rows differ from the snapshot, at least."""
        return max([len(self.layers[0].dead), *(len(layer.segment.table) for layer in self.layers[1:])])


_held: dict[Subject, tuple[Path, Index]] = {}


def current_index(subject: Subject, *, most_recent: int = MOST_RECENT, upkeep: bool = False) -> tuple[Index, Codebook]:
    """One query when nothing has changed."""
    # Taken before the revisions are read, so that it is never ahead of them.
    folder, index = _held.get(subject, (None, None))
    update = _Update(subject, most_recent)
    if folder != settings.DATA_DIR:
        index = None
    if index is None or index.version != update.wanted or index.recent > most_recent:
        index, codebook = update.bring(index, upkeep)
        _held[subject] = settings.DATA_DIR, index
        return index, codebook
    return index, update.codebook


class _Update:
    """Bringing an index to the revisions that the database has now."""

    def __init__(self, subject: Subject, most_recent: int) -> None:
        self.subject, self.most_recent = subject, most_recent
        marks = _marks()
        self.codebook = _codebook(marks.get(Subject.ONTOLOGY, _START))
        styles = marks.get(Subject.STYLES, _START) if subject == Subject.OUTFITS else _START
        self.wanted = Version(marks.get(subject, _START), self.codebook.fingerprint, styles)

    @property
    def path(self) -> Path:
        return settings.DATA_DIR / "cache" / f"{self.subject}.index"

    def bring(self, held: Index | None, upkeep: bool) -> tuple[Index, Codebook]:
        changed = self._changed_since(held)
        if followed := self._follow(held, changed) or self._follow(*self._snapshot()):
            return followed, self.codebook
        usable = held is not None and changed is not None and held.version.terms == self.wanted.terms
        if held and usable and not upkeep and self._is_left_to_upkeep(held):
            return held, self.codebook
        with snapshots.building(self.path, wait=not usable) as building:
            if building:
                # Whoever had the lock may have saved a later revision than was wanted before the wait.
                now = _Update(self.subject, self.most_recent)
                saved = now._snapshot()
                return now._follow(*saved) or now._merge([saved, (held, now._changed_since(held))]), now.codebook
        # Another process is at work on a large change, such as an import. Rather than keep a shopper
        # waiting, follow what is quick to follow; the database still decides what may be shown.
        assert held is not None
        assert changed is not None
        return self._layered(held, changed) if len(changed) <= MOST_RECENT else held, self.codebook

    def _is_left_to_upkeep(self, held: Index) -> bool:
        fresh = Change.objects.filter(
            subject=self.subject, number__gt=held.version.rows[0], created__gt=timezone.now() - _UPKEEP_IS_DOWN_AFTER
        )
        return any(len(ids) > MOST_READ_IN_A_REQUEST for ids in fresh.values_list("row_ids", flat=True))

    def _snapshot(self) -> tuple[Index | None, Array | None]:
        saved = snapshots.load(self.path)
        return (saved, self._changed_since(saved)) if isinstance(saved, Index) else (None, None)

    def _changed_since(self, index: Index | None) -> Array | None:
        """None if the index is from another history, as after a restore or a rollback, or from one since pruned."""
        if index is None:
            return None
        number, stamp = index.version.rows
        if index.version.rows == self.wanted.rows:
            return np.zeros(0, np.int64)
        changes = Change.objects.filter(subject=self.subject, number__range=(number, self.wanted.rows[0]))
        stamps = list(changes.order_by("number").values_list("stamp", flat=True))
        if stamps[:1] != [stamp] or stamps[-1] != self.wanted.rows[1]:
            return None
        ids = changes.filter(number__gt=number).values_list("row_ids", flat=True)
        return np.unique(np.array([row_id for row_ids in ids for row_id in row_ids], np.int64))

    def _follow(self, index: Index | None, changed: Array | None) -> Index | None:
        """The index brought up to date, if its small layer can take the change."""
        if index is None or changed is None or replace(index.version, rows=self.wanted.rows) != self.wanted:
            return None
        return self._layered(index, changed) if index.recent + len(changed) <= self.most_recent else None

    def _layered(self, index: Index, changed: Array) -> Index:
        layers = index.layers
        if len(changed):
            base, *recent = (layer.without(changed) for layer in layers)
            layers = base, Layer(self._segment(recent, changed, index.centres))
        return Index(replace(index.version, rows=self.wanted.rows), index.centres, layers)

    def _merge(self, starts: list[tuple[Index | None, Array | None]]) -> Index:
        """One layer, reading from the database only what the best of these starts lacks."""
        known = [(index, changed) for index, changed in starts if index is not None and changed is not None]
        if known:
            index, ids = min(known, key=lambda start: len(start[1]))
            layers = [layer.without(ids) for layer in index.layers]
        else:
            layers, ids = [], np.fromiter(published(self.subject).values_list("id", flat=True).iterator(), np.int64)
        styles = Style.objects.values_list("id", "centre") if self.subject == Subject.OUTFITS else ()
        centres = {str(style_id): centre for style_id, centre in styles}
        merged = Index(self.wanted, centres, (Layer(self._segment(layers, np.sort(ids), centres)),))
        snapshots.save(self.path, merged)
        mapped = snapshots.load(self.path)
        return mapped if isinstance(mapped, Index) and mapped.version == self.wanted else merged

    def _segment(self, layers: list[Layer], ids: Array, centres: Mapping[str, Centre]) -> Segment:
        tables = [*map(_living, layers), *read_tables(self.subject, ids.tolist())]
        table = join_tables(tables) if len(tables) > 1 else tables[0]
        if (np.diff(table["id"]) < 0).any():
            table = table.take(np.argsort(table["id"], kind="stable"))
        segment = Segment.build(table, self.codebook)
        return with_styles(segment, centres, self.codebook) if self.subject == Subject.OUTFITS else segment


def _living(layer: Layer) -> Table:
    return layer.segment.table.take(np.flatnonzero(layer.alive())) if len(layer.dead) else layer.segment.table


def _marks() -> dict[str, Mark]:
    # Every search begins here, and the ORM would take ten times as long.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT subject, number, stamp FROM {Revision._meta.db_table}")
        return {subject: (number, stamp) for subject, number, stamp in cursor.fetchall()}


@lru_cache(maxsize=1)
def _codebook(ontology: Mark) -> Codebook:
    return codebook_of(current_vocabulary())
