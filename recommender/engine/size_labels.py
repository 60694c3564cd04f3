"""Size labels as shops write them: "28/30", "W28 L30", "8 Tall", "X Large", "Italian 42"."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

# The systems. A jeans size is a waist in inches; a bare number belongs to none.
JEANS, LETTER, BARE = "jeans", "letter", ""
SMALLEST_WAIST = 22
COUNTRIES = {
    "us": "us|usa|american",
    "uk": "uk|british|au|aus",
    "eu": "eu|eur|euro|european",
    "fr": "fr|french",
    "de": "de|german",
    "it": "it|ita|italian",
}
# Inches from a regular length.
NAMED_LENGTHS = {
    "extra short": -4, "petite": -2, "short": -2, "regular": 0, "standard": 0, "long": 2, "tall": 2, "extra long": 4,
}  # fmt: skip
_ABBREVIATED = {"p": "petite", "s": "short", "r": "regular", "reg": "regular", "l": "long", "t": "tall"}
_NAMED_LENGTH = re.compile(rf"\b({'|'.join(NAMED_LENGTHS)})\b|(?<=\d) ?({'|'.join(_ABBREVIATED)})$")
_INCH_LENGTH = re.compile(r"(?<![a-z])(?:l|length|leg|inseam) ?([23]\d)\b|(?<=[\dw]) ?[ x] ?([23]\d) ?l?$")
_LETTERS = re.compile(r"(?:(\d) ?x|((?:x ?|extra )*)) ?(s|small|m|med|medium|l|large)|(\d)x")


@dataclass(frozen=True)
class Size:
    system: str
    name: str

    def __str__(self) -> str:
        return f"{self.system.upper()} {self.name}" if self.system in COUNTRIES else self.name


@dataclass(frozen=True)
class Label:
    # None where the label names no size that can be read.
    size: Size | None
    # Inches, a key of NAMED_LENGTHS, or "".
    length: int | str = ""


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label:
    plain = unicodedata.normalize("NFKC", text).casefold()
    # What is in brackets repeats the size in another system.
    plain = re.sub(r"(?<=\S) ?\((?![^)]*(?:short|long|tall|petite)).*|\bsize\b|[\"”′]|\.(?!\d)", "", plain)
    plain = " ".join(re.sub(r"[/|,:()_–-]", " ", plain.replace("×", "x")).split())
    if (inches := _INCH_LENGTH.search(plain)) and (size := _size(plain[: inches.start()].strip())):
        is_waist = size.system == BARE and int(size.name) >= SMALLEST_WAIST
        return Label(Size(JEANS, size.name) if is_waist else size, int(inches[1] or inches[2]))
    if named := _NAMED_LENGTH.search(plain):
        rest = plain[: named.start()] + plain[named.end() :]
        return Label(_size(rest.strip()), named[1] or _ABBREVIATED[named[2]])
    return Label(_size(plain))


def _size(plain: str) -> Size | None:
    if re.fullmatch(r"\d{1,3}", plain):
        return Size(BARE, plain)
    if waist := re.fullmatch(r"(?:w|waist) ?(\d\d)|([2-6]\d) ?(?:w|waist|in|inch)", plain):
        return Size(JEANS, waist[1] or waist[2])
    for system, spellings in COUNTRIES.items():
        if number := re.fullmatch(rf"(?:{spellings}) ?(\d{{1,3}})|(\d{{1,3}}) ?(?:{spellings})", plain):
            return Size(system, number[1] or number[2])
    if letters := _LETTERS.fullmatch(plain):
        extras = int(letters[1] or letters[4] or len(re.findall("extra|x", letters[2])))
        letter = (letters[3] or "l")[0].upper()
        return Size(LETTER, f"{extras}X{letter}" if extras > 2 else "X" * extras + letter)
    return None
