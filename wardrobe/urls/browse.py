from django.urls import path

from wardrobe.views import browse, outfit, product, styles

urlpatterns = [
    path("outfits/", browse.outfits, name="outfits"),
    path("outfits/<str:code>/", outfit.outfit, name="outfit"),
    path("outfits/<str:code>/reaction/", outfit.reaction, name="reaction"),
    path("garments/<int:garment_id>/", outfit.garment, name="garment"),
    path("products/", browse.products, name="products"),
    path("products/<path:code>/", product.product, name="product"),
    path("styles/", styles.styles, name="styles"),
    path("styles/mine/", styles.own_style, name="my-style"),
]
