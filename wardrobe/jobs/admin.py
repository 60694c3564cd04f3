from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from wardrobe.jobs.models import Job


@admin.register(Job)
class JobAdmin(admin.ModelAdmin[Job]):
    list_display = ("__str__", "state", "progress", "created", "error")
    list_filter = ("state",)
    fields = readonly_fields = ("task", "state", "progress", "attempts", "created", "error")
    actions = ("try_again",)
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def progress(self, job: Job) -> str:
        return f"{job.done:,} of {job.total:,}" if job.total else ""

    @admin.action(description="Try the failed ones again", permissions=["change"])
    def try_again(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        jobs.filter(state=Job.State.FAILED).update(state=Job.State.WAITING, attempts=0, error="", due=timezone.now())
