from django.urls import path

from games.fair import views

app_name = "fair"
urlpatterns = [
    path("fair/", views.about, name="about"),
    path("matches/<token:match_id>/fair/", views.match, name="match"),
]
