import pytest

from tests.wardrobe.similarity.outfits import VOCABULARY, garment
from wardrobe.similarity.comparison import compare_colours, compare_garments, compare_outfits
from wardrobe.similarity.measures import Paper

PAPER = Paper()


def item_score(ours, theirs):
    return compare_garments(ours, theirs, VOCABULARY, PAPER).score


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [("jeans", "jeans", 1), ("jeans", "trousers", 0.5), ("lower_body", "jeans", 0.5), ("jeans", "skirt", 0)],
)
def test_equation_1_types(ours, theirs, expected):
    assert item_score(garment(ours), garment(theirs)) == expected


def test_equation_3_gives_nothing_for_a_neighbouring_level():
    assert item_score(garment("jeans", fit="slim"), garment("jeans", fit="slim")) == 1
    assert item_score(garment("jeans", fit="slim"), garment("jeans", fit="tight")) == 0.5


def test_equations_5_and_6_red_against_blue():
    assert compare_colours(("#ff0000",), ("#0000ff",), PAPER) == pytest.approx(0.357427, abs=5e-7)


def test_equation_7_red_and_white_against_red():
    assert compare_colours(("#ff0000", "#ffffff"), ("#ff0000",), PAPER) == pytest.approx(0.581371, abs=5e-7)


def test_equations_4_and_8_two_shirts():
    striped = garment("shirt", "#ff0000", brightness=0.8, pattern="stripes")
    assert item_score(striped, garment("shirt", "#ff0000", brightness=0.6)) == pytest.approx(0.7)


def test_equation_8_is_zero_across_categories():
    assert item_score(garment("shirt", "red"), garment("jeans", "red")) == 0


@pytest.mark.parametrize(("measure", "expected"), [(PAPER, 0.375), (Paper(1, 0), 0.5), (Paper(1, 3), 0.3125)])
def test_equation_9_two_outfits(measure, expected):
    ours, theirs = map(garment, ["shirt", "trousers", "shoes"]), map(garment, ["sweater", "jeans", "hat"])
    assert compare_outfits(list(ours), list(theirs), VOCABULARY, measure).score == pytest.approx(expected)


def test_equation_9_with_no_pairs():
    assert compare_outfits([garment("dress")], [garment("hat")], VOCABULARY, PAPER).score == 0


def test_equation_9_scores_a_layered_outfit_below_one_against_itself():
    layered = [garment("shirt"), garment("sweater")]
    assert compare_outfits(layered, layered, VOCABULARY, PAPER).score == pytest.approx(0.75)


@pytest.mark.parametrize("weights", [(0, 0), (-1, 2), (float("nan"), 1), (float("inf"), 1)])
def test_weights_that_mean_nothing_are_refused(weights):
    with pytest.raises(ValueError, match="w₁ and w₂"):
        Paper(*weights)
