from django.urls import path

from accounts.inbox.consumers import InboxSocket
from accounts.inbox.views import pages, wishes
from core.sockets import route

app_name = "inbox"
urlpatterns = [
    path("", pages.index, name="index"),
    path("data.json", pages.data, name="data"),
    path("settings/", wishes.page, name="settings"),
    path("push/", wishes.subscribe, name="subscribe"),
    path("push/off/", wishes.unsubscribe_device, name="unsubscribe_device"),
    path("mail/ask/", wishes.ask_to_confirm, name="ask"),
    path("mail/confirm/<str:token>/", wishes.confirm, name="confirm"),
    path("mail/off/<str:token>/", wishes.unsubscribe, name="unsubscribe"),
]
socket_urlpatterns = [route("ws/inbox/", InboxSocket)]
