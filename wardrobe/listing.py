from collections.abc import Sequence

from wardrobe.models.products import Product


def products_for_cards(ids: Sequence[int]) -> list[Product]:
    """The published products among `ids`, in that order, with all that a card shows."""
    found = Product.objects.published().select_related("garment").prefetch_related("variants").in_bulk(ids)
    return [found[each] for each in ids if each in found]
