from ipaddress import ip_network

import pytest

from wardrobe.accounts.addresses import address_key
from wardrobe.accounts.models import RequestCount

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _one_window(monkeypatch):
    monkeypatch.setattr("wardrobe.accounts.limits.time", lambda: 2_000_000_000)


@pytest.mark.parametrize(
    ("address", "most"),
    [("/account/sign-in/", 100), ("/admin/login/", 100), ("/account/sign-up/", 60), ("/account/reset/", 30)],
)
def test_an_address_is_refused_past_the_limit_and_no_other_is(client, settings, address, most):
    client.post(address)
    RequestCount.objects.update(count=most - 1)
    assert client.post(address).status_code == 200
    refused = client.post(address, headers={"X-Forwarded-For": "203.0.113.9"})
    assert (refused.status_code, refused["Retry-After"]) == (429, "400")
    assert client.get(address).status_code == 200
    assert client.post(address, REMOTE_ADDR="203.0.113.9").status_code == 200
    settings.RATE_LIMITS = False
    assert client.post(address).status_code == 200


def test_only_hops_added_by_our_proxies_are_believed(rf, settings):
    settings.TRUSTED_PROXIES = [ip_network("192.0.2.0/24")]

    def key(peer, forwarded=""):
        return address_key(rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded}), "test")

    shopper = key("203.0.113.9")
    assert key("192.0.2.1", "198.51.100.1, 203.0.113.9, 192.0.2.2") == shopper
    assert key("203.0.113.9", "198.51.100.1") == key("::ffff:203.0.113.9") == shopper
    assert key("192.0.2.1", "nonsense") == key("192.0.2.1") != shopper
    assert key("2001:db8::1") == key("2001:db8::2") != key("2001:db8:0:1::1")
