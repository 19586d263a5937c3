import pytest
from django.db import connection
from django.test import Client

from pedro_site.hosting.middleware import client_address_from_proxy


@pytest.mark.django_db
def test_healthz_is_200_and_never_cached_while_the_database_answers(client):
    reply = client.get("/healthz")

    assert (reply.status_code, reply.text) == (200, "ok\n")
    assert "no-store" in reply["Cache-Control"]
    assert not reply.cookies


@pytest.mark.django_db
def test_healthz_is_503_once_the_database_fails(client):
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE django_migrations")

    assert client.get("/healthz").status_code == 503


@pytest.mark.parametrize("path", ["/robots.txt", "/no/such/page/at/all"])
def test_the_content_security_policy_allows_nothing_inline_or_foreign(client, path):
    policy = client.get(path)["Content-Security-Policy"]

    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_a_body_over_the_limit_is_refused_with_the_limit(client):
    reply = client.post("/robots.txt", b"x" * (1024 * 1024 + 1), "application/octet-stream")

    assert reply.status_code == 413
    assert "1.0\u00a0MB" in reply.text


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("203.0.113.7", "203.0.113.7"),
        ("made up, 203.0.113.7", "203.0.113.7"),
        ("unknown", "127.0.0.1"),
        ("", "127.0.0.1"),
    ],
)
def test_behind_a_proxy_the_client_is_whoever_the_proxy_added_last(rf, forwarded, address):
    middleware = client_address_from_proxy(lambda request: request.META["REMOTE_ADDR"])

    assert middleware(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("host", "status"), [("pedro.example.org", 302), ("127.0.0.1:8000", 403)], ids=["kept", "lost"]
)
def test_behind_https_with_no_settings_a_form_works_or_names_the_cause(host, status):
    client = Client(enforce_csrf_checks=True, headers={"host": host})
    token = client.get("/account/sign-in/").cookies["csrftoken"].value
    origin = {"origin": "https://pedro.example.org"}
    reply = client.post("/account/sign-out/", {"csrfmiddlewaretoken": token}, headers=origin)

    assert reply.status_code == status
    assert ("PEDRO_URL" in reply.text) is (status == 403)


@pytest.mark.django_db
def test_cookies_given_over_https_stay_off_plain_http(client):
    cookies = client.get("/account/sign-in/", headers={"x-forwarded-proto": "https"}).cookies

    assert cookies["guest"]["secure"]
    assert cookies["csrftoken"]["secure"]
