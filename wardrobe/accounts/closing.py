from wardrobe.accounts.models import User
from wardrobe.annotation.personal import delete_wardrobe


def delete_account(user: User) -> None:
    """The wardrobe goes first, in batches and with its photos. All else cascades from the user."""
    delete_wardrobe(user)
    user.delete()
