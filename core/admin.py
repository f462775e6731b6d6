"""The jobs that have been given up. Their arguments stay unseen, as they may hold an address."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.admin_kinds import ReadOnly
from core.models import Job


@admin.register(Job)
class FailedJobAdmin(ReadOnly, admin.ModelAdmin[Job]):
    list_display = fields = ("kind", "created_at", "error")
    ordering = ("-pk",)
    actions = ("retry", "discard")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Job]:
        return Job.objects.filter(due_at=None).order_by("-pk")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def has_settle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("core.change_job")

    @admin.action(description=_("Try the selected jobs again"), permissions=["settle"])
    def retry(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        jobs.update(due_at=timezone.now(), failures=0, error="")
        self.message_user(request, _("Saved."), messages.SUCCESS)

    @admin.action(description=_("Discard the selected jobs"), permissions=["settle"])
    def discard(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        jobs.delete()
        self.message_user(request, _("Saved."), messages.SUCCESS)
