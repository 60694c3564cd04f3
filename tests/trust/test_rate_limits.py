import pytest
from django.urls import reverse

from wardrobe.accounts import limits
from wardrobe.accounts.models import RequestCount


@pytest.mark.parametrize(
    ("name", "most"),
    [("sign-in", 100), ("admin:login", 100), ("sign-up", 60), ("reset-password", 30), ("download-account", 20)],
)
def test_the_account_pages_stop_at_their_stated_limits(client_of, owner, monkeypatch, name, most):
    monkeypatch.setattr(limits, "time", lambda: 1_800_000_000)
    client = client_of(owner)
    client.post(reverse(name))
    assert RequestCount.objects.update(count=most - 1) == 1
    assert client.post(reverse(name)).status_code < 400
    assert client.post(reverse(name)).status_code == 429
