from django.urls import path

from games.home import new_match, views

app_name = "matches"
urlpatterns = [
    path("", views.matches, name="list"),
    path("new/", new_match.page, name="new"),
]
