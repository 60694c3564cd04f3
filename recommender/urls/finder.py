from django.urls import path

from recommender.views import belongings, steps, suggestions

urlpatterns = [
    path("find/", steps.find, name="find"),
    path("find/<slug:code>/", suggestions.suggestion, name="consultation"),
    path("find/<slug:code>/measurements/", steps.measurements_step, name="consultation-measurements"),
    path("find/<slug:code>/keywords/", steps.keywords_step, name="consultation-keywords"),
    path("find/<slug:code>/picture/", steps.picture_step, name="consultation-picture"),
    path("find/<slug:code>/chosen/", suggestions.chosen, name="consultation-chosen"),
    path("saved/", belongings.saved, name="saved"),
    path("measurements/", belongings.measurements, name="measurements"),
]
