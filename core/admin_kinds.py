"""Two kinds of admin page that several apps have."""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

ROW = 1

_M = TypeVar("_M", bound=Model)


class OneRowAdmin(admin.ModelAdmin[_M]):
    """For settings that are one row, or none until they are saved. The list leads to it."""

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", ROW)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> _M:
        return self.model._default_manager.filter(pk=ROW).first() or self.model(pk=ROW)

    def response_post_save_change(self, request: HttpRequest, obj: _M) -> Any:
        return redirect("admin:index")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: _M | None = None) -> bool:
        return False


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
