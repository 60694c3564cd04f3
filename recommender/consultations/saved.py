from recommender.consultations.shoppers import Owner
from recommender.models.consultations import SavedProduct

MAX_SAVED = 200


def save_product(owner: Owner, product_id: int, variant_id: int, in_size: bool) -> None:
    """Puts it at the top of the list. Past MAX_SAVED, the oldest goes."""
    saved = SavedProduct.objects.filter(**owner)
    saved.filter(product_id=product_id).delete()
    SavedProduct.objects.create(**owner, product_id=product_id, variant_id=variant_id, in_size=in_size)
    saved.filter(id__in=list(saved.order_by("-id").values_list("id", flat=True)[MAX_SAVED:])).delete()


def saved_products(owner: Owner | None) -> list[SavedProduct]:
    """Newest first. Signing in may have brought a product in twice."""
    if owner is None:
        return []
    rows = SavedProduct.objects.filter(**owner, product__published=True).select_related("product__garment", "variant")
    return sorted({row.product_id: row for row in rows.order_by("id")}.values(), key=lambda row: -row.id)
