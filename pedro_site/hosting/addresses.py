"""Addresses that work on somebody else's phone."""

import re
from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.translation import get_language

from pedro_site.languages import PARAMETER, SOURCE

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|tap|u?tun|wg|zt)|docker|tailscale|vbox|veth|vir|vmnet|vpn",
    re.IGNORECASE,
)


def shareable_url(request: HttpRequest, path: str) -> str:
    """The whole address of `path`, for a link or QR code that others will open.

    It carries the language of whoever shares it, unless that is only the site's default.
    """
    language = get_language()
    query = "" if language == SOURCE else f"{'&' if '?' in path else '?'}{PARAMETER}={language}"
    return _shareable_origin(request) + path + query


def phones_can_connect(request: HttpRequest) -> bool:
    """False when the site listens on this computer alone, so that no link can reach it."""
    return not _is_this_computer(_shareable_origin(request).partition("://")[2])


def home_network_address() -> str | None:
    """This computer's likeliest address on the local network. Sends nothing."""
    candidates = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in candidates
        if not (address.is_loopback or address.is_link_local)
    )
    return str(ranked[0][-1]) if ranked else None


def _shareable_origin(request: HttpRequest) -> str:
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL.geturl()
    host = request.get_host()
    listens_everywhere = settings.SERVING_ON and ip_address(settings.SERVING_ON).is_unspecified
    if listens_everywhere and _is_this_computer(host) and (address := home_network_address()):
        host = f"{address}:{request.get_port()}"
    return f"{request.scheme}://{host}"


def _is_this_computer(host: str) -> bool:
    name, _ = split_domain_port(host)
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
