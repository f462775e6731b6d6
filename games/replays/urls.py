from django.urls import path

from games.replays.views import matches, uploads

app_name = "replays"
urlpatterns = [
    path("matches/<token:match_id>/replay/", matches.page, name="match"),
    path("matches/<token:match_id>/replay/frame/", matches.frame),
    path("matches/<token:match_id>/replay/record.json", matches.download, name="record"),
    path("matches/<token:match_id>/replay/share/", matches.share, name="share"),
    path("replays/", uploads.index, name="index"),
    path("replays/<token:upload_id>/", uploads.page, name="upload"),
    path("replays/<token:upload_id>/frame/", uploads.frame),
    path("replays/<token:upload_id>/record.json", uploads.download),
    path("replays/<token:upload_id>/delete/", uploads.delete, name="delete"),
]
