from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        from accounts import logins, visits
        from accounts.models import User

        user_logged_in.connect(visits.renew)
        user_logged_out.connect(logins.logged_out)
        post_save.connect(logins.user_saved, User)
        post_delete.connect(logins.user_deleted, User)
