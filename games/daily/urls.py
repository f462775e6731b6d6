from django.urls import path

from games.daily import views

app_name = "daily"
urlpatterns = [
    path("", views.today, name="today"),
    path("of/<token:match_id>/", views.result, name="result"),
    path("<slug:day>/", views.day, name="day"),
]
