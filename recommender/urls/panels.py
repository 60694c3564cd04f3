from django.urls import path

from recommender.views import panels
from recommender.views.pictures import finder_picture

urlpatterns = [
    path("pictures/<int:row_id>/<slug:digest>.webp", finder_picture, name="finder-picture"),
    path("panel/<slug:token>/", panels.welcome, name="panel"),
    path("panel/<slug:token>/<slug:own_token>/", panels.resume, name="panel-resume"),
    path("panel/<slug:token>/<slug:own_token>/<int:number>/", panels.step, name="panel-step"),
]
