"""PEDRO_RULES: the game for visitors who have chosen none."""

from django.core.exceptions import ImproperlyConfigured

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.rules import KITCHEN_TABLE


def read_default_rules(code: str) -> Rules:
    try:
        return Rules.parse(code) if code.strip() else KITCHEN_TABLE
    except PedroError as error:
        raise ImproperlyConfigured(
            f"PEDRO_RULES must be a rules code such as pedro-62,target=52. It is {code!r}: {error}"
        ) from error
