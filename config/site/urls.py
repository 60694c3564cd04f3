from django.urls import path, re_path

from config.site import account, views

urlpatterns = [
    path("", views.home, name="home"),
    path("privacy/", views.privacy, name="privacy"),
    path("account/", account.account, name="account"),
    path("account/download/", account.download, name="download-account"),
    path("healthz", views.health, name="health"),
    re_path(r"^brand/(?P<colour>[0-9a-fA-F]{6})\.css$", views.accent, name="accent"),
    path("brand/<int:version>.webp", views.logo, name="logo"),
]
