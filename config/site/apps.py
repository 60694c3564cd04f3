from django.apps import AppConfig
from django.contrib.admin import apps as admin


class SiteConfig(AppConfig):
    name = "config.site"


class AdminConfig(admin.AdminConfig):
    default = False
    default_site = "config.site.admin_site.InseamAdminSite"
