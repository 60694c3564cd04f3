from django.db import models


class DemoLoad(models.Model):
    """Records that the demo was loaded, so that `setup --demo` never brings back what staff removed."""

    loaded = models.DateTimeField(auto_now_add=True)
    removed = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Demo loaded on {self.loaded:%Y-%m-%d}"
