import tempfile
from functools import wraps
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from wardrobe.accounts.limits import View


class NamelessFileHandler(FileUploadHandler):
    """Django spools a large upload to a named file, which a crash leaves behind. This one has no name."""

    def new_file(self, *args: Any, **kwargs: Any) -> None:
        super().new_file(*args, **kwargs)
        self.file = tempfile.TemporaryFile()  # noqa: SIM115 (Django closes it with the request)

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self.file.write(raw_data)

    def file_complete(self, file_size: int) -> UploadedFile:
        return UploadedFile(self.file, self.file_name, self.content_type, file_size)


def uploads_leave_no_trace(view: View) -> View:
    """Put it outermost. The CSRF check reads the body, so it is put off until the handler is in place."""
    protected = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def spooled(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        request.upload_handlers = [NamelessFileHandler(request)]
        return protected(request, *args, **kwargs)

    return spooled
