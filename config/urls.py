from channels.security.websocket import WebsocketDenier
from django.contrib import admin
from django.urls import include, path

from config import views
from config.infra.sockets import route
from games.table import urls as table

urlpatterns = [
    path("accounts/", include("accounts.urls")),
    path("matches/", include("games.table.urls")),
    path("admin/", admin.site.urls),
    path("healthz", views.health, name="health"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]

socket_urlpatterns = [
    *table.socket_urlpatterns,
    route("", WebsocketDenier),
    route("<path:unknown>", WebsocketDenier),
]
