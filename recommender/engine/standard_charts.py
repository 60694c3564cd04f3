"""The charts that serve where the shop has given none. Written for this project, in the middle of common practice."""

from itertools import pairwise

from recommender.engine.measurements import INCH
from recommender.engine.size_labels import JEANS, LETTER, Size
from recommender.engine.sizes import Chart, ChartRow

# Jeans size, letter, US size, and the largest waist and hip in cm. The first line is only where the chart begins.
_WOMEN = (
    (22, "", -4, 57, 82),
    (23, "XXS", -2, 60, 85),
    (24, "XXS", -1, 63, 87.5),
    (25, "XS", 0, 66, 90),
    (26, "XS", 2, 68.5, 92.5),
    (27, "S", 4, 71, 95.5),
    (28, "S", 6, 74, 98.5),
    (29, "M", 8, 77.5, 101.5),
    (30, "M", 10, 81, 105),
    (31, "L", 12, 85, 108.5),
    (32, "L", 14, 89.5, 112.5),
    (33, "XL", 16, 94.5, 117),
    (34, "XL", 18, 100, 122),
    (35, "XXL", 20, 106, 128),
    (36, "XXL", 22, 112, 134),
    (37, "3XL", 24, 118.5, 140),
    (38, "3XL", 26, 125, 146.5),
    (39, "4XL", 28, 132, 153),
    (40, "4XL", 30, 139, 160),
)
_US_BELOW_ZERO = {-1: "00", -2: "000"}
_FROM_US = {"uk": 4, "eu": 32, "fr": 32, "de": 30, "it": 36}
# Each letter's largest jeans size.
_MENS_LETTERS = {"XS": 28, "S": 31, "M": 33, "L": 36, "XL": 39, "XXL": 42, "3XL": 46, "4XL": 50, "5XL": 54}


def _women() -> Chart:
    rows = []
    for (*_, least_waist, least_hip), (jeans, letter, us, waist, hip) in pairwise(_WOMEN):
        # Other systems go up in twos, so US 00 and 000 share a size there.
        abroad = [Size(system, str(us // 2 * 2 + step)) for system, step in _FROM_US.items()]
        sizes = (Size(JEANS, str(jeans)), Size(LETTER, letter), Size("us", _US_BELOW_ZERO.get(us, str(us))), *abroad)
        rows.append(ChartRow(sizes, (least_waist, waist), (least_hip, hip)))
    return Chart("our standard chart", tuple(rows), inches_below=32)


def _men() -> Chart:
    """A man's waist measures an inch or two more than his jeans size, and his seat five more again."""
    rows = []
    for jeans in range(26, 55):
        letter = next(letter for letter, largest in _MENS_LETTERS.items() if jeans <= largest)
        even = jeans + jeans % 2
        abroad = [Size(system, str(even + step)) for system, step in {"eu": 16, "de": 16, "it": 16, "fr": 10}.items()]
        sizes = (Size(JEANS, str(jeans)), Size(LETTER, letter), Size("us", str(jeans)), Size("uk", str(jeans)), *abroad)
        waist, hip = (((jeans + more) * INCH, (jeans + more + 1) * INCH) for more in (1, 6))
        rows.append(ChartRow(sizes, waist, hip))
    return Chart("our standard chart", tuple(rows), inches_below=38)


STANDARD_CHARTS = {"women": _women(), "men": _men()}


def standard_chart(audience: str) -> Chart:
    return STANDARD_CHARTS.get(audience, STANDARD_CHARTS["women"])
