"""Resetting a forgotten password by mail."""

import logging
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import PasswordResetConfirmView
from django.core import mail
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.forms import ResetPasswordForm
from accounts.models import User
from config.infra import limits
from config.infra.fields import posted
from config.infra.typed import EmailField

logger = logging.getLogger(__name__)

_SENT_TO = "reset_sent_to"


class ResetForm(forms.Form):
    email = EmailField(
        label=gettext_lazy("Email"), widget=forms.EmailInput({"autocomplete": "email"})
    )


@require_http_methods(["GET", "HEAD", "POST"])
def ask(request: HttpRequest) -> HttpResponse:
    # A link made from the Host header could lead wherever the asker liked.
    if not (settings.EMAIL_HOST and settings.SITE_URL):
        return render(request, "accounts/reset_by_admin.html")
    if request.method != "POST" and "sent" in request.GET and _SENT_TO in request.session:
        return render(request, "accounts/reset_sent.html", {"address": request.session[_SENT_TO]})
    form = ResetForm(posted(request))
    status = 200
    if form.is_valid():
        address = form.cleaned_data["email"]
        limits.RESET_REQUESTS.spend(limits.address(request))
        limits.RESET_MAILS.spend(address.casefold())
        try:
            _send_links(address)
        except (OSError, ValueError) as error:
            logger.error("The mail server did not take a password reset: %r", error)
            reason = _("The mail could not be sent. Try again later, or ask the site's admin.")
            form.add_error(None, reason)
            status = 503
        else:
            request.session[_SENT_TO] = address
            return redirect(reverse("accounts:reset", query={"sent": 1}))
    return render(request, "accounts/reset.html", {"form": form}, status=status)


def _send_links(address: str) -> None:
    users = User.objects.filter(email__iexact=address, is_active=True, is_guest=False)
    # Connect even with nothing to send, so that a failure does not tell who has an account.
    with mail.get_connection() as connection:
        connection.send_messages([_letter(user) for user in users[:10]])


def _letter(user: User) -> mail.EmailMessage:
    key = urlsafe_base64_encode(str(user.pk).encode())
    path = reverse("accounts:reset_confirm", args=[key, default_token_generator.make_token(user)])
    context = {"name": user.username, "link": settings.SITE_URL + path}
    body = render_to_string("accounts/reset_mail.txt", context)
    return mail.EmailMessage(_("Your Circolo password"), body, to=[user.email])


class Confirm(PasswordResetConfirmView):
    template_name = "accounts/reset_confirm.html"
    form_class = ResetPasswordForm
    post_reset_login = True
    success_url = reverse_lazy("accounts:profile")

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}

    def form_valid(self, form: ResetPasswordForm) -> HttpResponse:  # type: ignore[override]
        form.hand_over(form.user)
        messages.success(self.request, _("Password changed. Your other devices are logged out."))
        return super().form_valid(form)
