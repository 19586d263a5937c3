"""The network adapters are made up, and nothing is sent."""

from urllib.parse import urlsplit

import ifaddr
import pytest

from pedro_site.hosting.addresses import home_network_address, phones_can_connect, shareable_url


@pytest.fixture
def adapters(monkeypatch):
    addresses = {"lo": "127.0.0.1"}
    monkeypatch.setattr(
        ifaddr,
        "get_adapters",
        lambda: [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ],
    )
    return addresses


@pytest.mark.parametrize(
    ("others", "chosen"),
    [
        ({}, None),
        ({"eth0": "169.254.3.4", "eth1": ("fe80::1", 0, 0)}, None),
        ({"docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.178.9"}, "192.168.178.9"),
        ({"eth0": "10.0.0.7", "en0": "192.168.1.20", "utun3": "10.8.0.2"}, "192.168.1.20"),
    ],
)
def test_the_home_network_is_preferred_to_containers_and_tunnels(adapters, others, chosen):
    adapters.update(others)

    assert home_network_address() == chosen


@pytest.mark.parametrize(
    ("serving_on", "host", "shared", "reachable"),
    [
        ("0.0.0.0", "127.0.0.1:8000", "192.168.1.20:8000", True),
        ("0.0.0.0", "localhost:8000", "192.168.1.20:8000", True),
        ("0.0.0.0", "0.0.0.0:8000", "192.168.1.20:8000", True),
        ("0.0.0.0", "kitchen.local:8000", "kitchen.local:8000", True),
        ("127.0.0.1", "127.0.0.1:8000", "127.0.0.1:8000", False),
        ("", "[::1]:8000", "[::1]:8000", False),
    ],
)
def test_a_shared_link_is_one_that_a_phone_can_open(
    adapters, rf, settings, serving_on, host, shared, reachable
):
    adapters["wlan0"] = "192.168.1.20"
    settings.SERVING_ON = serving_on
    request = rf.get("/", HTTP_HOST=host, SERVER_PORT="8000")

    assert shareable_url(request, "/pedro-62/") == f"http://{shared}/pedro-62/"
    assert phones_can_connect(request) is reachable


def test_the_public_address_comes_before_any_other(rf, settings):
    settings.PUBLIC_URL = urlsplit("https://pedro.example.org")

    assert shareable_url(rf.get("/"), "/pedro-62/") == "https://pedro.example.org/pedro-62/"
