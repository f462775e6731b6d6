from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import NAME_TAKEN, User
from accounts.names import FIRST_NAMES, NameField, validate_visible

_LOGIN_NAME = _("Login name")
_EMAIL_HELP = _("Only for resetting a forgotten password. Nobody else sees it.")
_PASSWORD_HELP = _("At least 8 characters, not all digits, and not a common one.")


class VisibleLogin(forms.ModelForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if login := self.fields.get("username"):
            login.validators.append(validate_visible)


class SignupForm(VisibleLogin, auth.BaseUserCreationForm[User]):
    """Given a guest as its instance, it makes an account of that very user."""

    display_name = NameField(
        label=_("Name at the table (optional)"),
        required=False,
        help_text=_("What other players see. Leave it empty to use your login name."),
    )

    class Meta:
        model = User
        fields = ("username", "password1", "password2", "display_name", "email")
        field_classes = {"username": auth.UsernameField}
        labels = {"username": _LOGIN_NAME, "email": _("Email (optional)")}
        help_texts = {
            "username": _("One word. Accents and digits are welcome."),
            "email": _EMAIL_HELP,
        }
        error_messages = {"username": {"unique": NAME_TAKEN}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A name that the guest chose is worth keeping; one drawn by lot is not.
        if self.instance.display_name in FIRST_NAMES:
            self.instance.display_name = ""
        self.initial.update(username="", display_name=self.instance.display_name)
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].label = _("Password, again")
        self.fields["password2"].help_text = ""

    def clean_display_name(self) -> str:
        asked = "display_name" in self.data
        return str(self.cleaned_data["display_name"] if asked else self.instance.display_name)

    def save(self, commit: bool = True) -> User:
        self.instance.is_guest = False
        return super().save(commit)


class LoginForm(auth.AuthenticationForm):
    bring_along = forms.BooleanField(
        label=_("Add what I played as a guest to my account"),
        help_text=_("Otherwise those matches, results and saved rules are lost."),
        required=False,
        initial=True,
    )
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("The login name or the password is wrong, or the account is suspended."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _LOGIN_NAME
        if not (self.request and getattr(self.request.user, "is_guest", False)):
            del self.fields["bring_along"]


class ProfileForm(forms.ModelForm[User]):
    display_name = NameField(required=False, help_text=_("Used from your next match on."))

    class Meta:
        model = User
        fields = ("display_name", "email", "hidden_from_lobby")
        labels = {"email": _("Email (optional)"), "hidden_from_lobby": _("Hide me from the lobby")}
        help_texts = {"email": _EMAIL_HELP}
        widgets = {"hidden_from_lobby": forms.CheckboxInput({"class": "switch"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.is_guest:
            del self.fields["email"]
            self.fields["display_name"].required = True
        else:
            self.fields["display_name"].widget.attrs["placeholder"] = self.instance.username

    def save(self, commit: bool = True) -> User:
        # Saving the whole row could undo a suspension made a moment ago.
        self.instance.save(update_fields=list(self.fields))
        return self.instance


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].label = _("New password, again")
        self.fields["new_password2"].help_text = ""


class ConfirmedForm(forms.Form):
    """Asks for the password before a step that whoever borrows a phone should not take."""

    old_password = forms.CharField(
        label=_("Current password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    field_order = ["old_password"]

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        name = self.request.user.get_username()
        if authenticate(self.request, username=name, password=password) is None:
            raise forms.ValidationError(_("That is not your password."))
        return password


class ChangePasswordForm(ConfirmedForm, NewPasswordForm):
    pass


class DeleteForm(ConfirmedForm):
    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.request.user.has_usable_password():  # type: ignore[union-attr]
            del self.fields["old_password"]
