from collections import Counter
from collections.abc import Sequence

from recommender.models.consultations import OwnWord
from recommender.models.finders import Finder


def count_own_word(finder: Finder, word: str, like: Sequence[str]) -> None:
    """Call inside a transaction."""
    # Lower case can be longer (İ), and must still fit the column.
    counted, _ = OwnWord.objects.select_for_update().get_or_create(finder=finder, word=word.lower()[: len(word)])
    counted.count += 1
    counted.like = Counter(counted.like) + Counter(like)
    counted.save()
