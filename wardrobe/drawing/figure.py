"""A fashion sketch of a body, in a simple top and shoes."""

from functools import lru_cache

from wardrobe.drawing.curves import Corner, between
from wardrobe.drawing.fabric import fabric_of
from wardrobe.drawing.frame import Frame, Section
from wardrobe.drawing.library import plain_marks
from wardrobe.drawing.marks import Mark, pair, whole
from wardrobe.drawing.painting import paint

# The linen of a dressmaker's form, which is nobody's skin.
SKIN = "#d8c5b2"
HAIR, TOP, SHOES = "#4a3b34", "#f7f4ee", "#3d3634"
# The height of the head in `data/shapes/figure.yaml`.
DRAWN_HEAD = 42


class Figure:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        top = frame.shoulder - frame.arm * 0.95
        elbow = max(top + 4, frame.waist + frame.arm + 4, frame.chest + frame.arm)
        wrist = max(elbow + 2.5, frame.hip + 11)
        upper_y = between(frame.shoulder_y, frame.waist_y, 0.5)
        elbow_y = between(frame.shoulder_y, frame.crotch_y, 0.57)
        self.arm = [
            Section(upper_y, between(top, elbow, 0.6), frame.arm * (1.08 if frame.masculine else 0.95)),
            Section(elbow_y, elbow, frame.arm * 0.76),
            Section(between(elbow_y, frame.crotch_y, 0.3), between(elbow, wrist, 0.4), frame.arm * 0.78),
            Section(frame.crotch_y - 3, wrist, 2 + frame.arm * 0.22),
        ]

    def skin(self) -> str:
        frame, wrist = self.frame, self.arm[-1]
        size = frame.head / DRAWN_HEAD
        hand = ((5.2, 11), (4, 22), (-1, 30), (-2, 27), (-1.6, 16), (-5, 20), (-5.6, 10))
        arm = [
            Corner(frame.shoulder - 12, frame.shoulder_y),
            complex(frame.shoulder - 2, frame.shoulder_y + 7),
            *(section.outer for section in self.arm),
            *(wrist.across(0) + complex(x, y) * size for x, y in hand),
            *(section.inner for section in reversed(self.arm)),
        ]
        ankle = frame.leg[-1]
        body = [
            complex(0, frame.head * 0.7),
            Corner(frame.neck, frame.head * 0.7),
            complex(frame.neck + 0.6, frame.head * 1.16),
            complex(frame.neck + 8, frame.shoulder_y - 3.5),
            Corner(frame.shoulder - 8, frame.shoulder_y + 3),
            complex(frame.chest - 3, frame.chest_y),
            complex(frame.waist - 2, frame.waist_y),
            complex(frame.hip - 1, frame.hip_y + 2),
            *(section.outer for section in frame.leg),
            Corner(ankle.across(1.3, frame.floor - ankle.y - 4)),
            Corner(ankle.across(-0.9, frame.floor - ankle.y - 4)),
            *(section.inner for section in reversed(frame.leg)),
            Corner(0, frame.crotch_y + 1),
        ]
        return _painted([pair("cloth", arm), whole("cloth", body)], SKIN)

    def shoes(self, *, back: bool) -> str:
        ankle = self.frame.leg[-1]
        foot = complex(ankle.centre, self.frame.floor)
        width = 0.5 + ankle.half / 10
        name = "shoe_from_behind" if back else "shoe_from_the_front"
        marks = [
            Mark(
                mark.role,
                pair("cloth", *([_fitted(point, foot, width) for point in shape] for shape in mark.shapes)).shapes,
            )
            for mark in plain_marks(name)
        ]
        return _painted(marks, SHOES)

    def top(self, hem_y: float, *, back: bool) -> str:
        """A T-shirt that ends at a height, where it is tucked in."""
        frame, sleeve = self.frame, self.arm[0]
        neck = Corner(frame.neck + 4, frame.shoulder_y - 6.5)
        armpit = complex(frame.chest + 0.5, frame.chest_y - 2)
        cuff = sleeve._replace(y=sleeve.y - (0 if frame.masculine else 5), half=sleeve.half + 1.2)
        tip = complex(frame.shoulder - 5, frame.shoulder_y + 1.5)
        depth = -2.5 if back else 3 if frame.masculine else 9
        waist_y = min(frame.waist_y, hem_y - 6)
        middle_y = (waist_y + hem_y) / 2
        body = [
            complex(0, frame.shoulder_y + depth),
            complex(neck.real * 0.7, between(frame.shoulder_y + depth, neck.imag, 0.3)),
            neck,
            Corner(tip),
            complex(min(tip.real, armpit.real) - 0.5, between(tip.imag, armpit.imag, 0.55)),
            armpit + 3j,
            complex(frame.waist + 0.6, waist_y),
            complex(frame.side(middle_y) + 0.4, middle_y),
            Corner(frame.side(hem_y), hem_y),
            complex(0, hem_y + 1),
        ]
        sleeve_outline = [
            Corner(tip),
            complex(frame.shoulder + 1, frame.shoulder_y + 9),
            Corner(cuff.across(1, -1.5)),
            Corner(cuff.across(-1, 2)),
            Corner(armpit - 6 - 8j),
        ]
        tucks = (
            [
                complex(frame.waist * x, y)
                for x, y in ((side, hem_y), (side + 0.03, waist_y - 6), (side + 0.14, waist_y - 16))
            ]
            for side in (0.3, 0.62)
        )
        marks = [pair("cloth", sleeve_outline), whole("cloth", body), pair("fold", *tucks)]
        if not (back or frame.masculine):
            bust = [complex(frame.chest * x, frame.chest_y + y) for x, y in ((0.2, 7), (0.55, 9.5), (0.92, 3))]
            marks.append(pair("drape", bust))
        return _painted(marks, TOP)

    def head(self, *, back: bool) -> str:
        hair = f"{'short' if self.frame.masculine else 'pinned'}_hair_from_{'behind' if back else 'the_front'}"
        return f'<g transform="scale({self.frame.head / DRAWN_HEAD:.3f})">{_head(hair)}</g>'


@lru_cache
def _head(hair: str) -> str:
    return _painted(plain_marks("face"), SKIN) + _painted(plain_marks(hair), HAIR)


def _fitted(point: complex, origin: complex, width: float) -> complex:
    return type(point)(origin.real + point.real * width, origin.imag + point.imag)


def _painted(marks: list[Mark], colour: str) -> str:
    return paint(marks, fabric_of(colour), shadow=False).markup
