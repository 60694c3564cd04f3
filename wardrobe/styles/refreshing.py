"""Clustering the published outfits into styles."""

from dataclasses import asdict
from math import isqrt

import numpy as np
from django.db import transaction

from wardrobe.jobs.models import Job
from wardrobe.models.changes import Subject, record_change
from wardrobe.models.styles import Style
from wardrobe.search.index import Index, current_index
from wardrobe.similarity.clustering import centre_matrix, feature_names, features, find_centres
from wardrobe.similarity.codebook import Codebook
from wardrobe.similarity.comparison import best_pairing
from wardrobe.similarity.tables import Array
from wardrobe.styles.naming import name_style
from wardrobe.styles.palettes import palette_of

MOST_STYLES = 12
# Centres are found in a sample of this size; every outfit then joins the nearest.
_SAMPLE = 10_000
# A centre that stays this close is left as it was, which spares every process a new snapshot.
_UNMOVED = 0.9995


def refresh_styles(job: Job | None = None) -> None:
    """Returns at once if neither the outfits nor the ontology have changed since the last time."""
    index, codebook = current_index(Subject.OUTFITS, upkeep=True)
    found_in = index.version.rows[1] + index.version.terms[:16]
    styles = sorted(Style.objects.all(), key=lambda style: not style.given_name)
    if styles and all(style.found_in == found_in for style in styles):
        return
    clusters = _cluster(index, codebook, styles)
    with transaction.atomic():
        removed, _ = Style.objects.filter(given_name="").exclude(id__in=[s.id for s in clusters if s.id]).delete()
        moved = any(index.centres.get(str(style.id)) != style.centre for style in clusters)
        for style in clusters:
            # Staff may be renaming it meanwhile, so its given name is never written from here.
            style.save(update_fields=["made_name", "centre", "palette"] if style.id else None)
        Style.objects.update(found_in=found_in)
        if moved or removed:
            record_change(Subject.STYLES)
    current_index(Subject.OUTFITS, upkeep=True)


def _cluster(index: Index, codebook: Codebook, styles: list[Style]) -> list[Style]:
    """The styles that have members now, unsaved. `styles` are the present ones, those named by staff first."""
    sample = _sample(index)
    stored = [layer.segment.garments for layer in index.layers]
    vectors = np.concatenate([features(own, rows, codebook) for own, rows in zip(stored, sample, strict=True)])
    count = min(MOST_STYLES, isqrt(len(vectors) // 2))
    if not count:
        return []
    known = centre_matrix([style.centre for style in styles], codebook)
    pinned = sum(bool(style.given_name) for style in styles)
    centres = find_centres(vectors, count, known, pinned)
    heirs = dict(enumerate(range(pinned)))
    heirs |= {pinned + new: pinned + old for new, old in best_pairing(centres[pinned:] @ known[pinned:].T)}

    names, nearest = feature_names(codebook), (vectors @ centres.T).argmax(axis=1)
    clusters: list[Style] = []
    for at in np.unique(nearest).tolist():
        members = nearest == at
        style = styles[heirs[at]] if at in heirs else Style()
        if at not in heirs or centres[at] @ known[heirs[at]] < _UNMOVED:
            style.centre = {
                name: round(value, 4) for name, value in zip(names, centres[at].tolist(), strict=True) if value
            }
        excess = vectors[members].mean(axis=0) - (0 if members.all() else vectors[~members].mean(axis=0))
        shares = (vectors[members] > 0).mean(axis=0)
        common = {names[feature]: float(excess[feature]) for feature in np.flatnonzero(shares >= shares.max() / 2)}
        style.made_name = name_style(common, codebook.vocabulary, [other.made_name for other in clusters])
        by_layer = np.split(members, np.cumsum([len(rows) for rows in sample[:-1]], dtype=np.intp))
        parts = [(own, rows[flags]) for own, rows, flags in zip(stored, sample, by_layer, strict=True)]
        style.palette = [asdict(swatch) for swatch in palette_of(parts, codebook)]
        clusters.append(style)
    return clusters


def _sample(index: Index) -> list[Array]:
    """Rows of each layer that have garments. They are drawn by id, so an edit barely changes the sample."""
    rows = [
        np.flatnonzero(layer.alive() & (np.diff(layer.segment.garments.table.starts) > 0)) for layer in index.layers
    ]
    share = _SAMPLE / max(sum(map(len, rows)), 1)
    golden_ratio = (1 + 5**0.5) / 2
    return [
        own[layer.segment.table["id"][own] * golden_ratio % 1 < share]
        for layer, own in zip(index.layers, rows, strict=True)
    ]
