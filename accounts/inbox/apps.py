from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class InboxConfig(AppConfig):
    name = "accounts.inbox"

    def ready(self) -> None:
        from accounts.inbox import notices, personal
        from accounts.signals import data_wanted, guest_logged_in
        from core.sockets import FEEDS
        from core.templatetags.slots import fill

        FEEDS[notices.FEED] = notices.news_for
        guest_logged_in.connect(personal.bring_notices)
        data_wanted.connect(personal.export)
        user_logged_out.connect(personal.forget_device)
        fill("site.head", "accounts/inbox/head.html")
        fill("site.account", "accounts/inbox/bell.html")
