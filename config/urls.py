from django.contrib import admin
from django.urls import include, path

from wardrobe.accounts.views import limit_sign_in

urlpatterns = [
    path("", include("config.site.urls")),
    path("account/", include("wardrobe.accounts.urls")),
    path("", include("wardrobe.urls.browse")),
    path("", include("wardrobe.urls.drawings")),
    path("", include("wardrobe.urls.photos")),
    path("", include("wardrobe.urls.workbench")),
    path("", include("recommender.urls.finder")),
    path("", include("recommender.urls.panels")),
    path("admin/login/", limit_sign_in(admin.site.login)),
    path("admin/", admin.site.urls),
]
