"""Keeps the dashboard's daily counts in step with each consultation."""

from collections import Counter

from django.db import connection
from django.utils import timezone

from recommender.consultations.size_advice import advise
from recommender.consultations.state import State
from recommender.consultations.wording import cut_name
from recommender.engine.axes import spans
from recommender.models.consultations import Tally

Kind = Tally.Kind
# Kind, key and the suggestion that was accepted.
Entry = tuple[str, str, int]


def update_tallies(state: State) -> None:
    consultation = state.consultation
    entries = _entries(state)
    changes = Counter(entries)
    changes.subtract(map(tuple, consultation.tallied))
    consultation.tallied = entries
    day = timezone.localdate(consultation.started)
    # In one order, so that two consultations never wait for each other's rows.
    rows = [(state.finder.id, day, *entry, change) for entry, change in sorted(changes.items()) if change]
    if rows:
        table = Tally._meta.db_table
        # The ORM's upsert can replace a value, but not add to it.
        with connection.cursor() as cursor:
            cursor.executemany(
                f'INSERT INTO {table} (finder_id, day, kind, "key", accepted, count) VALUES (%s, %s, %s, %s, %s, %s) '
                f'ON CONFLICT (finder_id, kind, day, "key", accepted) '
                f"DO UPDATE SET count = {table}.count + excluded.count",
                rows,
            )


def _entries(state: State) -> list[Entry]:
    consultation = state.consultation
    accepted = consultation.accepted or 0
    entries: list[Entry] = [(Kind.SHOP.value, "", accepted)]
    entries += [(Kind.KEYWORD.value, key, accepted) for key in consultation.keywords]
    if rated := state.rated:
        complaints = {f"{axis} {'+' if n > 0 else '-'}" for past in rated for axis, n in past.ratings.items() if n}
        entries += [(Kind.COMPLAINT.value, complaint, 0) for complaint in complaints]
        y_star = state.y_star
        sought = tuple(int(y_star[span].argmax()) for span in spans(state.scales))
        if not state.could_be(sought).any():
            entries.append((Kind.MISSING_CUT.value, cut_name(state, state.named(sought)), 0))
    product = state.stock.index_of((state.accepted or state.suggestions[-1]).product_id)
    if product is not None and (advice := advise(state, product)).lacking:
        entries.append((Kind.MISSING_SIZE.value, advice.size, 0))
    return entries
