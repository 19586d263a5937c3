"""Filling in the account forms."""

from bs4 import BeautifulSoup
from django.contrib.auth import get_user

from tests.progress.factories import PASSWORD


def twice(password):
    return {"new_password": password, "new_password_again": password}


def sign_up(client, name="Nonna Rosa", password=PASSWORD, **fields):
    return client.post("/account/sign-up/", {"username": name, **twice(password), **fields})


def sign_in(client, name="Nonna Rosa", password=PASSWORD, **options):
    return client.post("/account/sign-in/", {"username": name, "password": password}, **options)


def signed_in_name(client):
    return get_user(client).username or None


def faults(response):
    page = BeautifulSoup(response.text, "html.parser")
    return " ".join(alert.get_text() for alert in page.select("form [role=alert]"))
