from django.conf import settings


def stored_files():
    return {path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()}
