"""A consultation's workings for staff, from what was stored at the time, and with no measurements."""

from typing import Any

from recommender.consultations.privacy import without_body_shapes
from recommender.consultations.wording import level_name
from recommender.engine.knowledge import BODY
from recommender.engine.ratings import RATINGS
from recommender.knowledge.store import outline_of
from recommender.models.consultations import Consultation
from wardrobe.ontology.store import current_vocabulary


def record_of(consultation: Consultation) -> dict[str, Any]:
    vocabulary = current_vocabulary()
    outline = outline_of(consultation.finder, vocabulary)
    axes = {axis.key: axis for axis in outline.axes}
    suggestions = list(consultation.suggestions.all())
    vectors = [("Y", consultation.desired), *((f"Y* for {each.number}", each.target) for each in suggestions)]

    # Today's order, then whatever has been retired since: the database keeps no order within JSON.
    stored: dict[str, dict[str, None]] = {scale.key: dict.fromkeys(scale.levels) for scale in outline.scales}
    for _, vector in vectors:
        for key, levels in vector.items():
            stored.setdefault(key, {}).update(dict.fromkeys(levels))
    columns = [(key, level) for key, levels in stored.items() for level in levels]

    def axis_name(key: str) -> str:
        return axes[key].name if key in axes else key

    def cut(levels: dict[str, str]) -> str:
        return ", ".join(level_name(vocabulary, key, levels[key]) if key in levels else "?" for key in stored)

    def input_name(name: str) -> str:
        row = outline.rows.get(name)
        return "Body shapes, summed" if name == BODY else f"{row.kind.capitalize()}: {row.name}" if row else name

    def said(key: str, rating: int) -> str:
        return f"{axis_name(key)} {rating:+}" + (f" ({axes[key].labels[RATINGS.index(rating)]})" if key in axes else "")

    return {
        "consultation": consultation,
        "profile": [(input_name(name), weight) for name, weight in without_body_shapes(consultation.profile).items()],
        "axes": [(axis_name(key), len(levels)) for key, levels in stored.items()],
        "levels": [level_name(vocabulary, key, level) for key, level in columns],
        "vectors": [(name, [vector.get(key, {}).get(level) for key, level in columns]) for name, vector in vectors],
        "suggestions": [
            {
                "suggestion": each,
                "similarities": [(cut(levels), score) for levels, score in each.similarities],
                "complaints": [said(key, rating) for key, rating in each.ratings.items() if rating],
            }
            for each in suggestions
        ],
    }
