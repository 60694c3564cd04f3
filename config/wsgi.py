"""The production entry point: serves static files under hashed names, compressed."""

import os

import django
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ["INSEAM_HASHED_STATIC"] = "true"

django.setup()
call_command("collectstatic", interactive=False, verbosity=0)
application = get_wsgi_application()
