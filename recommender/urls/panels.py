from django.urls import path

from recommender.views.pictures import finder_picture

urlpatterns = [
    path("pictures/<int:row_id>/<slug:digest>.jpg", finder_picture, name="finder-picture"),
]
