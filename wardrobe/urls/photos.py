from django.urls import re_path

from wardrobe.photos.sizes import SIZES
from wardrobe.views import photos

urlpatterns = [
    re_path(
        rf"^photos/(?P<outfit_id>[0-9]{{1,18}})/(?P<key>[\w-]+)/(?P<size>{'|'.join(SIZES)})$",
        photos.photo,
        name="photo",
    ),
]
