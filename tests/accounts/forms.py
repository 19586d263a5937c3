"""Filling in the account forms."""

import threading

from django.contrib.auth import get_user

from tests.pages import parse, texts
from tests.progress.factories import PASSWORD


def twice(password):
    return {"new_password": password, "new_password_again": password}


def sign_up(client, name="Nonna Rosa", password=PASSWORD, **fields):
    return client.post("/account/sign-up/", {"username": name, **twice(password), **fields})


def sign_in(client, name="Nonna Rosa", password=PASSWORD, is_mine="yes", **options):
    fields = {"username": name, "password": password, "is_mine": is_mine}
    return client.post("/account/sign-in/", fields, **options)


def signed_in_name(client):
    return get_user(client).username or None


def faults(response):
    return " ".join(texts(parse(response.text), "form [role=alert]"))


def wait_for_mail():
    for thread in threading.enumerate():
        if thread.name == "mail":
            thread.join()
