"""Every route that the site has."""

from django.urls import URLResolver, get_resolver


def routes(resolver=None, start=""):
    for each in (resolver or get_resolver()).url_patterns:
        route = start + str(each.pattern)
        yield from routes(each, route) if isinstance(each, URLResolver) else [route]
