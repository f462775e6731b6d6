from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts.logins import views as logins
from accounts.views import entry, profile, reset

app_name = "accounts"
urlpatterns = [
    path("", profile.profile, name="profile"),
    path("signup/", entry.signup, name="signup"),
    path("login/", entry.Login.as_view(), name="login"),
    path("logout/", LogoutView.as_view(next_page="/"), name="logout"),
    path("password/", profile.change_password, name="password"),
    path("logins/", logins.index, name="logins"),
    path("delete/", profile.delete, name="delete"),
    path("reset/", reset.ask, name="reset"),
    path("reset/<slug:uidb64>/<slug:token>/", reset.Confirm.as_view(), name="reset_confirm"),
]
