from django.urls import path

from games.home import new_match, views, welcome

app_name = "matches"
urlpatterns = [
    path("", views.matches, name="list"),
    path("new/", new_match.page, name="new"),
    path("<token:match_id>/welcome/", welcome.choices),
    path("<token:match_id>/welcome/decline/", welcome.decline),
    path("<token:match_id>/guide/", welcome.guide),
]
