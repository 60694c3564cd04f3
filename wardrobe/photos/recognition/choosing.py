"""From what the model sees to the types worth suggesting."""

from collections import Counter

from scipy.special import softmax

from wardrobe.photos.recognition.sight import Sight
from wardrobe.photos.recognition.thresholds import Thresholds

# Of a garment by itself: the share that its category needs, and the part of that which a type needs.
SURE_OF_CATEGORY = 0.3
SURE_OF_TYPE = 0.65
# Of a worn garment: its chance, or that of its category's types together.
LIKELY = 0.4
LIKELY_CATEGORY = 0.5
# A category with no greater share of any patch is out of the picture, as shoes are in a portrait.
IN_VIEW = 0.15


def types_in(sight: Sight, thresholds: Thresholds) -> list[str]:
    """Likeliest first."""
    if not sight.shows_clothes:
        return []
    return _worn_types(sight, thresholds) if sight.is_worn else main_type(sight, thresholds)


def main_type(sight: Sight, thresholds: Thresholds) -> list[str]:
    """The one garment that fills the picture, named as exactly as is safe; none if it is unclear."""
    keys, lineage = sight.prompts.type_keys, sight.prompts.vocabulary.lineage
    logits = thresholds.logits(sight)
    shares = dict(zip(keys, softmax(logits) @ sight.prompts.roll_up, strict=True))
    # By the best name and not by sums, under which twenty kinds of jacket would outvote one hoodie.
    best = max(keys, key=lambda key: (len(lineage[key]) > 1, logits[sight.prompts.column[key]]))
    *types, category = lineage[best]
    if shares[category] < SURE_OF_CATEGORY:
        return []
    return [key for key in types if shares[key] >= SURE_OF_TYPE * shares[category]][:1] or types[-1:]


def _worn_types(sight: Sight, thresholds: Thresholds) -> list[str]:
    lineage = sight.prompts.vocabulary.lineage
    chances = {
        key: chance
        for key, chance in thresholds.chances(sight).items()
        if len(lineage[key]) > 1 and sight.peak(lineage[key][-1]) >= IN_VIEW
    }
    unseen = [key for key, chance in chances.items() if key not in thresholds.by_type and chance >= 0.5]
    candidates = sorted(
        (key for key in chances if key in thresholds.by_type or key in unseen), key=lambda key: -chances[key]
    )
    of_category: Counter[str] = Counter()
    for key in candidates:
        of_category[lineage[key][-1]] += chances[key]

    chosen: list[str] = []
    for key in candidates:
        category = lineage[key][-1]
        beside = [other for other in chosen if lineage[other][-1] == category]
        if any(other in lineage[key] or key in lineage[other] for other in beside):
            continue
        if chances[key] >= LIKELY or (not beside and of_category[category] >= LIKELY_CATEGORY):
            chosen.append(key)
    # A parent's threshold is the lower, so it comes first even when one of its subtypes is plain to see.
    return [
        max((other for other in unseen if key in lineage[other]), key=chances.__getitem__, default=key)
        for key in chosen
    ]
