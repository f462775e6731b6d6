from django.urls import path

from games.presets import views

app_name = "presets"
urlpatterns = [
    path("", views.mine, name="list"),
    path("new/", views.new, name="new"),
    path("<token:slug>/", views.shared, name="shared"),
    path("<token:slug>/edit/", views.edit, name="edit"),
    path("<token:slug>/copy/", views.copy, name="copy"),
    path("<token:slug>/delete/", views.delete, name="delete"),
]
