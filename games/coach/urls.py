from django.urls import path

from games.coach import views

app_name = "coach"
urlpatterns = [
    path("<token:match_id>/review/", views.page, name="review"),
    path("<token:match_id>/review/progress/", views.progress, name="progress"),
    path("<token:match_id>/review/again/", views.try_again, name="again"),
    path("<token:match_id>/hint/", views.hint, name="hint"),
    path("<token:match_id>/take-back/", views.take_back, name="take_back"),
]
