from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.logins import devices
from accounts.models import signed_in


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    user, key = signed_in(request), request.session.session_key or ""
    if request.method == "POST":
        devices.log_out(user, but=key, only=request.POST.get("device", ""))
        messages.success(request, _("Logged out. If it was not you, change your password too."))
        return redirect("accounts:logins")
    here = devices.name_of(key)
    listed = sorted(devices.devices_of(user), key=lambda device: device.name != here)
    return render(request, "accounts/logins.html", {"devices": listed, "here": here})
