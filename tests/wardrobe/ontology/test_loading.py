from wardrobe.models.changes import Revision, Subject, record_change
from wardrobe.models.ontology import Attribute, Colour, GarmentType, Option
from wardrobe.ontology.loading import load_starting_ontology
from wardrobe.ontology.store import current_vocabulary


def test_the_database_gives_back_what_the_files_say(ontology, vocabulary):
    for part in ("types", "attributes", "colours", "contexts", "phrases"):
        assert list(getattr(ontology, part).items()) == list(getattr(vocabulary, part).items())
    assert list(ontology.attributes["fit"].options) == ["loose", "relaxed", "regular", "slim", "tight"]


def test_loading_again_undoes_no_edit(ontology):
    GarmentType.objects.filter(key="blazer").update(name="tailored jacket", parent="upper_body", synonyms="")
    Colour.objects.filter(key="navy").update(retired=True)
    Option.objects.filter(attribute="fit", key="slim").update(position=1)
    Attribute.objects.get(key="leg").types.remove("jumpsuit")
    record_change(Subject.ONTOLOGY)
    stamp = Revision.objects.get(subject=Subject.ONTOLOGY).stamp

    load_starting_ontology()

    after = current_vocabulary()
    assert Revision.objects.get(subject=Subject.ONTOLOGY).stamp == stamp
    assert (after.types["blazer"].name, after.category("blazer")) == ("tailored jacket", "upper_body")
    assert after.colours["navy"].retired
    assert next(iter(after.attributes["fit"].options)) == "slim"
    assert after.attributes["leg"].types == {"trousers"}


def test_a_term_new_to_the_files_is_added(ontology):
    GarmentType.objects.filter(key="kilt").delete()
    load_starting_ontology()
    assert current_vocabulary().lineage["kilt"] == ("kilt", "skirt", "lower_body")


def test_an_unchanged_vocabulary_costs_one_query(ontology, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert current_vocabulary() is ontology
