"""An account, and the code that moves a guest who has none."""

import unicodedata
from hashlib import sha256
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from pedro_site.progress.middleware import guest_cookie
from pedro_site.progress.models import Learner

NAME_LENGTH = 50


def fold_name(name: str) -> str:
    """The form in which names are compared. SQLite's own lower() knows only A to Z."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def browser_digest(request: HttpRequest) -> str:
    """Recognizes a second tap from the same browser, and opens nothing."""
    return sha256(guest_cookie(request).key.encode()).hexdigest()


def new_code() -> str:
    """About 54 bits, with no two characters that look alike."""
    return get_random_string(12, "ACDEFGHJKMNPRTUVWXY34679")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold_name(username or ""))


class User(AbstractBaseUser):
    username = models.CharField(_("name"), max_length=NAME_LENGTH, unique=True)
    # Folding can turn one letter into three.
    folded_name = models.CharField(max_length=3 * NAME_LENGTH, unique=True, editable=False)
    email = models.EmailField(_("e-mail address"), blank=True)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)
    reset_sent_at = models.DateTimeField(null=True, editable=False)
    made_by = models.CharField(max_length=64, default="", editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold_name(self.username)
        super().save(*args, **kwargs)


class MovingCode(models.Model):
    learner = models.OneToOneField(Learner, on_delete=models.CASCADE)
    code = models.CharField(max_length=12, unique=True, default=new_code, editable=False)
    made_at = models.DateTimeField(default=timezone.now)
    used_by = models.CharField(max_length=64, default="", editable=False)

    def __str__(self) -> str:
        return f"Moving code of learner {self.learner_id}"

    def get_absolute_url(self) -> str:
        return reverse("accounts:move-here", query={"code": self.code})

    @property
    def spaced(self) -> str:
        return " ".join(self.code[start : start + 4] for start in (0, 4, 8))
