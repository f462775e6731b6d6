from django.urls import include, path

from clubs.online.views import deals, tables

app_name = "online"
_of_a_round = [
    path("deals/<int:deal>/", deals.page, name="deal"),
    path("master/", deals.replay, name="master"),
    path("master/frame/", deals.frame),
    path("master/record.json", deals.download),
]
urlpatterns = [
    path("clubs/<token:club_id>/tables/", tables.open_tables, name="tables"),
    path("clubs/<token:club_id>/tables/running/", tables.running, name="running"),
    path("tournaments/<token:tournament_id>/rounds/<int:round>/", include(_of_a_round)),
]
