from django.urls import include, path

from config.infra.sockets import route
from games.table.consumers import TableSocket
from games.table.views import data, moves, pages, sheets

app_name = "table"
_of_a_match = [
    path("", pages.page, name="page"),
    path("move/", moves.move, name="move"),
    path("next/", moves.next_deal, name="next"),
    path("table/", pages.fragment, name="fragment"),
    path("sheet/", sheets.last_sheet, name="sheet"),
    path("view.json", data.seat_view, name="view"),
    path("record.json", data.record, name="record"),
]
urlpatterns = [path("<token:match_id>/", include(_of_a_match))]
socket_urlpatterns = [route("ws/matches/<token:match_id>/", TableSocket)]
