"""Django's settings. docs/hosting.md lists the environment variables that change them."""

import os
from datetime import timedelta
from pathlib import Path

import environ
from django.http.request import split_domain_port

from pedro_site import languages
from pedro_site.hosting.data_folder import open_data_folder, stored_secret_key
from pedro_site.hosting.database import database_settings
from pedro_site.hosting.environment import mail_settings, read_default_rules, read_public_url

env = environ.Env()

# A wheel has templates/ and static/ inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = open_data_folder()

DEBUG = env.bool("PEDRO_DEBUG", False)
SECRET_KEY = os.environ.get("PEDRO_SECRET_KEY") or stored_secret_key(DATA_DIR)
PUBLIC_URL = read_public_url(env.str("PEDRO_URL", ""))
DEFAULT_RULES = read_default_rules(os.environ.get("PEDRO_RULES", ""))
CLUB_NAME = os.environ.get("PEDRO_CLUB_NAME", "").strip()
CLUB_CONTACT = os.environ.get("PEDRO_CLUB_CONTACT", "").strip()
# `pedro serve` tells its workers the address that it listens on. Empty under any other server.
SERVING_ON = env.str("_PEDRO_SERVING_ON", "")

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "django_htmx",
    "pedro_site.progress",
    "pedro_site.ui",
    "pedro_site.accounts",
    "pedro_site.scorepad",
    "pedro_site.practice",
    "drills",
    "tutorials.evenings",
]

MIDDLEWARE = [
    "pedro_site.hosting.middleware.behind_https",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "pedro_site.hosting.middleware.security_policies",
    "pedro_site.hosting.sqlite_file.sqlite_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "pedro_site.ui.middleware.chosen_language",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "pedro_site.progress.middleware.guest_cookie_middleware",
    "pedro_site.accounts.visits.visit_middleware",
    "pedro_site.ui.middleware.PageMiddleware",
    "pedro_site.hosting.middleware.limit_body_size",
    "pedro_site.traffic.lanes.LaneMiddleware",
    "pedro_site.accounts.signed_out.SignedOutMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "pedro_site.urls"
WSGI_APPLICATION = "pedro_site.wsgi.application"

# With no "loaders" option Django caches compiled templates, and runserver reloads them.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "pedro_site.ui.request.frame",
            ],
        },
    },
]
CSRF_FAILURE_VIEW = "pedro_site.ui.problems.csrf_failure"
CRISPY_ALLOWED_TEMPLATE_PACKS = ["pedro"]
CRISPY_TEMPLATE_PACK = "pedro"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

DATABASES = {"default": database_settings(env.str("DATABASE_URL", ""), DATA_DIR, bool(SERVING_ON))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
# Games nights can be months apart, and many accounts have no address to send a reset to.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
SESSION_ENGINE = "pedro_site.accounts.visits"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

# By default django-axes locks a whole address for ever, and a family shares one.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "pedro_site.accounts.sessions.name_tried"
AXES_LOCKOUT_CALLABLE = "pedro_site.accounts.sessions.locked_out"
# It stores the form of each failure, and masks only "password" unless told more.
AXES_SENSITIVE_PARAMETERS = [
    "username",
    "ip_address",
    "email",
    "new_password",
    "new_password_again",
    "sent",
]

_mail = mail_settings(
    os.environ.get("PEDRO_MAIL_URL", ""), os.environ.get("PEDRO_MAIL_FROM", ""), PUBLIC_URL
)
MAIL_IS_CONFIGURED = bool(_mail)
vars().update(_mail)

LANGUAGE_CODE = languages.SOURCE
LANGUAGES = list(languages.NAMES.items())
LANGUAGE_COOKIE_NAME = "language"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "pedro_site.locale"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
if SERVING_ON:
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}
    }
else:
    # Nothing has been collected, so serve the files from where they are.
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

# Far above the longest hand record, so that a long record gets the record reader's own message.
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

# Django's default keeps errors for e-mail when DEBUG is off, and they would be lost.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "dated"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "INFO" if DEBUG else "ERROR"}},
}

if PUBLIC_URL:
    ALLOWED_HOSTS = [split_domain_port(PUBLIC_URL.netloc)[0], "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.geturl()]
else:
    # At home, phones use whatever name or address the router gave this computer today.
    ALLOWED_HOSTS = ["*"]

# A visitor who sends this themselves gains only cookies that their browser will not keep.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

if PUBLIC_URL and PUBLIC_URL.scheme == "https":
    MIDDLEWARE.insert(0, "pedro_site.hosting.middleware.client_address_from_proxy")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS on subdomains and in browsers' own lists. The domain is not ours to bind.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
else:
    # Over plain HTTP a browser ignores this header, and logs an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
