from django.urls import path, re_path

from wardrobe.photos.sizes import SIZES
from wardrobe.views import looks, photos

urlpatterns = [
    path("look/", looks.look, name="look"),
    path("look/<slug:token>/", looks.look_progress, name="look-progress"),
    re_path(
        rf"^photos/(?P<outfit_id>[0-9]{{1,18}})/(?P<key>[\w-]+)/(?P<size>{'|'.join(SIZES)})$",
        photos.photo,
        name="photo",
    ),
]
