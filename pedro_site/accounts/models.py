"""An account: a name, a password and, if its owner likes, an e-mail address."""

import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 50


def fold_name(name: str) -> str:
    """The form in which names are compared. SQLite's own lower() knows only A to Z."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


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

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold_name(self.username)
        super().save(*args, **kwargs)
