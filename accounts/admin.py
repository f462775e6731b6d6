from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import switches
from accounts.forms import ComposedPasswords, VisibleLogin
from accounts.models import Switches, User
from accounts.names import NameField, login_key

admin.site.site_header = admin.site.site_title = "Circolo"
admin.site.index_title = _("Administration")


class NewUserForm(VisibleLogin, ComposedPasswords, AdminUserCreationForm):  # type: ignore[type-arg]
    pass


class UserForm(VisibleLogin, UserChangeForm):  # type: ignore[type-arg]
    display_name = NameField(required=False)


@admin.register(User)
class UserAdmin(auth.UserAdmin):  # type: ignore[type-arg]
    form, add_form = UserForm, NewUserForm
    list_display = ("username", "display_name", "email", "is_guest", "is_active", "last_visit")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("username", "display_name", "email")
    ordering = ("-last_visit",)
    actions = ("suspend", "reinstate")
    readonly_fields = ("is_guest", "matches", "date_joined", "last_login", "last_visit")
    fieldsets = (
        (None, {"fields": ("username", "password", "display_name", "email", "is_active")}),
        (_("Activity"), {"fields": readonly_fields}),
        (_("Permissions"), {"fields": ("is_staff", "is_superuser", "groups")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj == request.user:  # who could otherwise lock themselves out
            return (*self.readonly_fields, "is_active", "is_staff", "is_superuser")
        # A guest's made-up login name would not pass the form.
        return (*self.readonly_fields, "username") if obj and obj.is_guest else self.readonly_fields

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only what the page's own filters send."""
        return lookup in (f"{field}__exact" for field in self.list_filter) and value in ("0", "1")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(login_key__contains=login_key(search_term)), repeats

    @admin.display(description=_("Matches"))
    def matches(self, user: User) -> str:
        url = reverse("admin:matches_match_changelist", query={"player": user.pk})
        return format_html('<a href="{}">{}</a>', url, _("See this user's matches"))

    @admin.action(description=_("Suspend the selected users"), permissions=["change"])
    def suspend(self, request: HttpRequest, users: QuerySet[User]) -> None:
        if request.user in users:
            self.message_user(request, _("You cannot suspend yourself."), messages.ERROR)
        else:
            self._set_active(request, users, active=False)

    @admin.action(description=_("Reinstate the selected users"), permissions=["change"])
    def reinstate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_active(request, users, active=True)

    def _set_active(self, request: HttpRequest, users: QuerySet[User], *, active: bool) -> None:
        for user in users:
            user.is_active = active
            user.save(update_fields=["is_active"])
            self.log_change(request, user, [{"changed": {"fields": ["active"]}}])
        self.message_user(request, _("Saved."), messages.SUCCESS)


@admin.register(Switches)
class SwitchesAdmin(admin.ModelAdmin[Switches]):
    """There is one row, so the list leads straight to it."""

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:accounts_switches_change", switches.ROW)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Switches:
        return switches.current()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Switches | None = None) -> bool:
        return False
