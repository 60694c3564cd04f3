"""What a passage says of one garment, leaving out what it denies or says of other things. Imports no Django."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from wardrobe.ontology.vocabulary import COLOURS, Value, Vocabulary
from wardrobe.ontology.words.lexicon import Claim, Force
from wardrobe.ontology.words.passages import Mention, Passage

# How many words may stand between an adjective and its noun: "brown full grain leather patch".
_REACH = 3


class Statement(NamedTuple):
    attribute: str
    value: Value
    force: Force
    start: int
    end: int


class Subject(NamedTuple):
    """The garment that a text is about."""

    lineage: frozenset[str]
    # The types that a text may call it by: a shop calls the same jeans "pants" and "joggers".
    kin: frozenset[str]
    attributes: frozenset[str]
    # For an attribute with two options, what denying one of them says.
    opposites: dict[tuple[str, Value], str]


@lru_cache(maxsize=1024)
def subject_of(vocabulary: Vocabulary, type_key: str | None) -> Subject:
    """With no type, whatever can be said of any garment."""
    if type_key is None:
        lineage = kin = list(vocabulary.types)
        attributes = [term for term in vocabulary.attributes.values() if not term.retired]
    else:
        lineage = list(vocabulary.lineage[type_key])
        kin = [*lineage, *vocabulary.subtree(lineage[-2:][0])]
        attributes = vocabulary.attributes_of(type_key)
    pairs = {term.key: [key for key, option in term.options.items() if not option.retired] for term in attributes}
    opposites: dict[tuple[str, Value], str] = {
        (attribute, keys[side]): keys[1 - side]
        for attribute, keys in pairs.items()
        if len(keys) == 2
        for side in (0, 1)
    }
    return Subject(frozenset(lineage), frozenset(kin), frozenset(pairs), opposites)


def on_topic(passage: Passage) -> list[Mention]:
    """The mentions outside styling advice and comparisons."""
    kept = []
    comparison = None
    for mention in passage.mentions:
        cues = mention.sense.cues
        if "advice" in cues:
            break
        if "comparison" in cues:
            comparison = mention
        elif comparison is None or not passage.unbroken(comparison.end, mention.start):
            kept.append(mention)
    return kept


def statements(
    passage: Passage, mentions: list[Mention], subject: Subject, *, prose: bool, heading: Collection[str] = ()
) -> Iterator[Statement]:
    """Outside prose every word is about the garment. `heading` holds the attributes that the passage stands under."""
    denying = False
    for place, mention in enumerate(mentions):
        start, end, sense = mention
        if "negation" in sense.cues:
            denying = True
            continue
        denying = denying and _still_denied(passage, mentions[place - 1], mention)
        claims = [
            claim
            for claim in sense.claims
            if claim.attribute in subject.attributes and (claim.scope is None or claim.scope in subject.lineage)
        ]
        if not claims:
            continue
        if denying or passage.words[end : end + 1] == ["free"]:
            yield from _denials(passage, mentions[place - 1] if denying else mention, mention, claims, subject)
            continue
        head = _head(passage, mentions, place)
        if (head and _is_another_thing(head, subject, prose)) or (prose and _is_another_thing(mention, subject, prose)):
            continue
        label = _label(passage, mentions, place)
        for claim in claims:
            if label and claim.attribute in label.sense.nouns:
                yield Statement(claim.attribute, claim.value, _named(claim), label.start, end)
            elif claim.attribute in heading:
                yield Statement(claim.attribute, claim.value, _named(claim), start, end)
            elif found := _weigh(passage, claim, mention, head, label, prose):
                yield found


def _named(claim: Claim) -> Force:
    return claim.force if claim.force is Force.IMPLIED else Force.NAMED


def _still_denied(passage: Passage, previous: Mention, mention: Mention) -> bool:
    """Denial runs on through a list: "no rips, tears or fraying", but not past "not tight but slim"."""
    between = passage.words[previous.end : mention.start]
    alike = {claim.attribute for claim in previous.sense.claims} & {claim.attribute for claim in mention.sense.claims}
    if alike and not between:
        return True
    if between[-1:] in (["or"], ["nor"]) and len(between) <= _REACH:
        return True
    return passage.linked(previous.end, mention.start) and not {"but", "yet", "and"}.intersection(between)


def _denials(
    passage: Passage, cue: Mention, mention: Mention, claims: list[Claim], subject: Subject
) -> Iterator[Statement]:
    end = mention.end + (cue is mention)
    for claim in claims:
        if opposite := subject.opposites.get((claim.attribute, claim.value)):
            yield Statement(claim.attribute, opposite, Force.IMPLIED, cue.start, end)


def _head(passage: Passage, mentions: list[Mention], place: int) -> Mention | None:
    """What a mention is said of: the first noun after it and its fellow adjectives."""
    previous = mentions[place]
    if previous.sense.type and not previous.sense.doubtful_type:
        return None
    for mention in mentions[place + 1 : place + 7]:
        sense = mention.sense
        between = passage.words[previous.end : mention.start]
        if "preposition" in sense.cues:
            if passage.words[mention.start] == "in":
                continue
            return None
        if not passage.unbroken(previous.end, mention.start):
            return None
        if "outline" in sense.cues and passage.linked(previous.end, mention.start):
            return mention
        # "Cotton and a leather patch" speaks of two things, and "black and red blouse" of one.
        if len(between) >= _REACH or (
            between and passage.linked(previous.end, previous.end + 1) and not _joins(between, mention)
        ):
            return None
        if sense.nouns or sense.cues or (sense.type and not sense.doubtful_type):
            return mention
        previous = mention
    return None


def _joins(between: list[str], following: Mention) -> bool:
    return between in (["and"], ["yet"], ["s"]) and not following.sense.type and not following.sense.cues


def _label(passage: Passage, mentions: list[Mention], place: int) -> Mention | None:
    """The attribute's name that introduces a mention: "Rise: high", "the fit is slim", "Color Black"."""
    if place == 0 or not (before := mentions[place - 1]).sense.nouns or before.sense.claims:
        return None
    start = mentions[place].start
    between = passage.words[before.end : start]
    if between in (["is"], ["are"]):
        return before
    if between:
        return None
    opens = before.start == 0 or passage.ends_clause(before.start)
    gap = passage.gaps[start].strip()
    return before if gap in (":", "::", "=") or (opens and gap in ("", "-", "_", "–")) else None


def _is_another_thing(mention: Mention, subject: Subject, prose: bool) -> bool:
    sense = mention.sense
    if "part" in sense.cues:
        return prose
    return prose and sense.type is not None and not sense.doubtful_type and sense.type not in subject.kin


def _weigh(
    passage: Passage, claim: Claim, mention: Mention, head: Mention | None, label: Mention | None, prose: bool
) -> Statement | None:
    attribute, force = claim.attribute, claim.force
    if force not in (Force.EVERYDAY, Force.NEEDS_NOUN):
        return Statement(attribute, claim.value, force, mention.start, mention.end)
    if head and attribute in head.sense.nouns:
        # Where other words intervene, as in "classic skinny fit", they have the better claim.
        distant = force is Force.NEEDS_NOUN and head.start > mention.end
        return Statement(attribute, claim.value, Force.IMPLIED if distant else Force.NAMED, mention.start, head.end)
    if force is Force.NEEDS_NOUN:
        return None
    of_the_cut = attribute != COLOURS and any("outline" in noun.sense.cues for noun in (head, label) if noun)
    # "Regular length" and "Length: regular" say nothing of the fit.
    noun = head if head and head.start == mention.end and head.sense.nouns else label
    if (
        noun
        and not of_the_cut
        and attribute != COLOURS
        and COLOURS not in noun.sense.nouns
        and "material" not in noun.sense.nouns
    ):
        return None
    stands_alone = passage.ends_clause(mention.end) and (mention.start == 0 or passage.ends_clause(mention.start))
    if not prose or of_the_cut or stands_alone or attribute in ("material", "pattern") or (head and head.sense.type):
        return Statement(attribute, claim.value, force, mention.start, mention.end)
    return None
