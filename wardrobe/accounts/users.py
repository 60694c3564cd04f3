from django.http import HttpRequest

from wardrobe.accounts.models import User


def signed_in_user(request: HttpRequest) -> User:
    """The user of a view that requires signing in, as the type checker needs it."""
    assert isinstance(request.user, User)
    return request.user
