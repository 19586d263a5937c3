from django.urls import path

from . import moving, password_views, views

app_name = "accounts"
urlpatterns = [
    path("", views.home, name="home"),
    path("sign-up/", views.sign_up, name="sign-up"),
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("email/", views.change_email, name="email"),
    path("download/", views.download, name="download"),
    path("delete/", views.delete, name="delete"),
    path("move/", moving.leave, name="move"),
    path("move/here/", moving.arrive, name="move-here"),
    path("password/", password_views.change, name="password"),
    path("password/forgotten/", password_views.ForgottenView.as_view(), name="forgotten"),
    path("password/sent/", password_views.reset_sent, name="reset-sent"),
    path("password/reset/<int:user_id>/<token>/", password_views.reset, name="reset"),
]
