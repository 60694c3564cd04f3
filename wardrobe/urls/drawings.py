from django.urls import path

from wardrobe.views import drawings

urlpatterns = [
    path("drawings/garments/<slug:type_key>.svg", drawings.garment_drawing, name="garment-drawing"),
    path("drawings/outfits/<path:code>.svg", drawings.flat_lay, name="flat-lay"),
    path(
        "drawings/levels/<slug:type_key>/<slug:attribute>/<slug:level>.svg",
        drawings.level_drawing,
        name="level-drawing",
    ),
]
