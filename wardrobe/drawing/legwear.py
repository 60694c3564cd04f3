"""Jeans, trousers, leggings and shorts, cut to a frame: the same for a thumbnail and for the try-on."""

from wardrobe.drawing.curves import Corner, Points, between, ring
from wardrobe.drawing.frame import Frame, Section, section_at
from wardrobe.drawing.marks import Mark, one, pair, whole
from wardrobe.drawing.traits import Traits
from wardrobe.drawing.waistband import ASSUMED, DEPTH, Waistband

LEGWEAR = ("jeans", "trousers", "leggings", "shorts")
# By silhouette or type, the more exact last.
ASSUMED_BY_KIND = {
    "jeans": {"material": "denim"},
    "denim_shorts": {"material": "denim"},
    "leggings": {"fit": "tight", "leg": "narrow", "waist": "high"},
    "joggers": {"fit": "relaxed", "leg": "narrow"},
    "culottes": {"fit": "loose", "leg": "flared"},
    "palazzo_trousers": {"fit": "loose", "leg": "flared"},
}
# Where a short leg ends, from the crotch to the floor.
HEMS = {
    "shorts": 0.22,
    "denim_shorts": 0.18,
    "bermuda_shorts": 0.32,
    "cargo_shorts": 0.32,
    "underpants": 0.17,
    "culottes": 0.7,
    "capris": 0.7,
}
PULL_ON = {"leggings", "joggers", "sports_shorts", "swim_shorts", "underpants"}
FLARES = {"narrow": -1, "straight": 0, "flared": 1}


class Legwear:
    def __init__(self, silhouette: str, traits: Traits, frame: Frame) -> None:
        self.kinds = {silhouette, *traits.keys("type")}
        traits = traits.assuming(ASSUMED)
        for kind, assumed in ASSUMED_BY_KIND.items():
            traits = traits.assuming(assumed if kind in self.kinds else {})
        self.traits = traits
        self.frame = frame
        self.denim = traits.option("material") == "denim" or silhouette == "jeans"
        self.pull_on = bool(self.kinds & PULL_ON)
        self.waistband = Waistband(frame, traits)
        self.ease = self.waistband.ease
        self.crotch = complex(0, frame.crotch_y + 1 + 0.8 * self.ease)
        self.leg = self._cut_leg()
        self.hem = self.leg[-1]
        self.reach = self.hem.outer.real

    def _cut_leg(self) -> list[Section]:
        frame, ease = self.frame, self.ease
        thigh, knee, calf, ankle = frame.leg
        flare = self.traits.amount("leg", FLARES)
        at_knee = knee.half + 0.6 + ease
        straight = max(at_knee - 0.5, calf.half + 0.9)
        narrow = ankle.half + 0.8 + 0.42 * ease
        at_hem = straight + flare * (7.5 * frame.size if flare > 0 else straight - narrow)
        at_calf = max(calf.half + 0.6 + 0.4 * ease, between(at_knee, at_hem, 0.25 if flare > 0 else 0.3))
        # Wide legs hang outwards, where they would otherwise cross.
        shift = max(0.25 * ease, at_hem + 1 - ankle.centre, at_knee + 1.2 - knee.centre)
        leg = [
            Section(thigh.y + 0.6 * ease, thigh.centre + 0.35 * ease, thigh.half + 0.6 + 0.4 * ease),
            Section(knee.y, knee.centre + max(0.25 * ease, shift * 0.6), at_knee),
            Section(calf.y, between(knee.centre, ankle.centre, 0.55) + shift * 0.8, at_calf),
            Section(frame.down_leg(0.925 + 0.025 * max(0, flare)), ankle.centre + shift, at_hem),
        ]
        leg[1:3] = (_slackened(section, leg, min(1, ease / (6.5 * frame.size))) for section in leg[1:3])
        hems = [share for kind, share in HEMS.items() if kind in self.kinds]
        if not hems:
            return leg
        y = frame.down_leg(hems[-1])
        if y > calf.y:
            return [*leg[:2], section_at(leg, y)]
        return [leg[0], Section(y, leg[0].centre + 0.12 * (y - leg[0].y), leg[0].half)]

    def marks(self, *, back: bool = False, doubts: bool = False) -> list[Mark]:
        return [
            whole("cloth", self._outline()),
            *self._wash(back),
            *self._folds(),
            *self._seams(back),
            *(self._back() if back else self._front()),
            *(self._doubts(back) if doubts else []),
        ]

    def _at(self, share: float) -> Section:
        return section_at(self.leg, between(self.leg[0].y, self.hem.y, share))

    def _outline(self) -> Points:
        band, frame, hem = self.waistband, self.frame, self.hem
        upper_y = between(band.top, frame.hip_y, 0.45)
        return [
            *reversed(band.edge(0)),
            complex(frame.side(upper_y) + 0.8 + 0.22 * self.ease, upper_y),
            complex(frame.hip + 0.7 + 0.5 * self.ease, frame.hip_y + 2),
            *(section.outer for section in self.leg[:-1]),
            Corner(hem.outer),
            hem.across(0, 1.5),
            Corner(hem.inner),
            *(section.inner for section in reversed(self.leg[:-1])),
            Corner(self.crotch),
        ]

    def _wash(self, back: bool) -> list[Mark]:
        top, middle, bottom = (section_at(self.leg, self.frame.down_leg(share)) for share in (-0.06, 0.16, 0.6))
        glow = [top.across(-0.05), middle.across(0.3), bottom.across(-0.05), middle.across(-0.4)]
        marks = [pair("fade" if self.denim else "light", glow)]
        if back:
            seat = self.frame.hip * 0.5 + self.crotch
            marks.append(pair("drape", [self.crotch + 1, seat + 3.5j, seat + self.frame.hip * 0.3]))
        elif self.denim:
            reach = self.frame.hip
            whiskers = (
                [self.crotch + complex(reach * x, y) for x, y in ((0.14, down), (0.42, 1.2 * down - 1), (0.74, tip))]
                for down, tip in ((-9, -15), (-4, -6), (1, 4))
            )
            marks.append(pair("whisker", *whiskers))
        return marks

    def _folds(self) -> list[Mark]:
        """Tight cloth creases across the knee; loose cloth hangs in long folds."""
        at, slack = self._at, self.ease / self.frame.size
        if "shorts" in self.kinds:
            return [pair("fold", [self.crotch + 3, self.hem.across(-0.5, -7), self.hem.across(-0.2)])]
        across = [0.38, 0.93, 0.42, 0.97][: 4 if slack < 2.5 else 2] if slack < 4.5 else [0.94]
        creases = [
            [at(y).across(-0.9 * side, -1), at(y).across(-0.2 * side, 1.4), at(y).across(0.55 * side, 1.2)]
            for y, side in zip(across, (1, -1, 1, -1), strict=False)
        ]
        hanging = [
            [at(start).across(x), at((start + end) / 2).across(x + 0.14), at(end).across(x + 0.1)]
            for start, end, x in ((0.45, 0.99, 0.3), (0.05, 0.8, -0.55), (0.0, 0.5, 0.5))[: int(slack / 2.4)]
        ]
        return [pair("drape", *hanging), pair("fold", *creases, *hanging)] if hanging else [pair("fold", *creases)]

    def _seams(self, back: bool) -> list[Mark]:
        band, hem = self.waistband, self.hem
        marks = [one("seam", [band.at(0, 0), self.crotch])]
        stitches = [[hem.across(-1, -3), hem.across(0, -1.6), hem.across(1, -3)]]
        if self.denim:
            stitches.append([self.crotch + 1, *(section.inner + 1.5 for section in self.leg)])
        elif not self.pull_on and "cargo_trousers" not in self.kinds:
            pressed = [band.at(0.48, 30 if back else DEPTH), self.leg[0].across(0), hem.across(0, 1)]
            marks.append(pair("seam", pressed))
        marks.append(pair("stitch", *stitches))
        if "joggers" in self.kinds:
            marks.append(pair("rib", _patch(self._at(0.96), hem._replace(y=hem.y + 2), -1, 1)))
        if self.kinds & {"cargo_trousers", "cargo_shorts"}:
            top, *bottoms = (section_at(self.leg, self.frame.down_leg(share)) for share in (0.12, 0.26, 0.16))
            marks += [pair("panel", _patch(top, bottom, 0.1, 1.06)) for bottom in bottoms]
        return marks

    def _front(self) -> list[Mark]:
        band = self.waistband
        marks = self._ornament() if band.decorated else []
        if self.kinds & {"leggings", "underpants"}:
            return [*marks, band.band("panel", 11)]
        if self.pull_on:
            knot = band.at(0.06, 3.5)
            return [
                *marks,
                *band.slanted_pockets(),
                band.band("rib"),
                pair("lace", [knot, knot + 2 + 9j, knot + 1 + 19j]),
            ]
        pockets = band.scooped_pockets() if self.denim else band.slanted_pockets()
        return [
            *pockets,
            *marks,
            band.band("panel"),
            whole("stitch", band.edge(DEPTH - 1.2)),
            band.loops(0.52),
            *band.fly(),
        ]

    def _back(self) -> list[Mark]:
        band = self.waistband
        marks = []
        if self.denim:
            yoke = [Corner(band.at(1, DEPTH + 1.5)), Corner(band.at(0, DEPTH + 5))]
            marks += [whole("seam", yoke), whole("stitch", [Corner(point + 1.2j) for point in yoke])]
        if not self.pull_on:
            pocket = band.back_pocket(1.3)
            marks += [pair("panel", band.back_pocket()), pair("stitch", [*pocket, pocket[0]])]
        marks += [band.band("panel"), *([] if self.pull_on else [band.loops(0, 0.7)])]
        return marks + (band.embroidery() if band.decorated else [])

    def _ornament(self) -> list[Mark]:
        if not self.denim:
            return [self.waistband.studs()]
        short = "shorts" in self.kinds
        rips = [(-0.3, 1, 0.4)] if short else [(0.37, 1, 0.62), (0.14, -1, 0.42), (0.42, -1, 0.5)]
        holes, threads = [], []
        for share, side, width in rips:
            section = self._at(share)
            centre, half = complex(section.centre * side, section.y), section.half * width
            holes.append(ring(centre, half, 3.6))
            threads += [
                [centre + complex(-half * reach, y), centre + (y + 0.4) * 1j, centre + complex(half * reach, y)]
                for y, reach in ((-2.8, 0.6), (-1.5, 0.95), (0, 1.1), (1.4, 0.85), (2.6, 0.55))
            ]
        return [one("inside", *holes), one("thread", *threads), self.waistband.studs()]

    def _doubts(self, back: bool) -> list[Mark]:
        marks = self.waistband.doubts(self.traits, back=back)
        if self.traits.lacks("fit"):
            marks.append(pair("unknown", self._strip((0, 0.2, 0.42), 0.5)))
        if self.traits.lacks("leg"):
            marks.append(pair("unknown", self._strip((0.8, 0.9, 1), -1)))
        return marks

    def _strip(self, shares: tuple[float, ...], inner: float) -> Points:
        """Part of a leg, from its outer edge inwards."""
        sections = [self._at(share) for share in shares]
        edge = [*(section.outer for section in sections), *(section.across(inner) for section in reversed(sections))]
        return [Corner(point) for point in edge]


def _slackened(section: Section, leg: list[Section], slack: float) -> Section:
    """Loose cloth falls straight from the thigh to the hem, and no longer follows the knee."""
    straight = section_at([leg[0], leg[-1]], section.y)
    half = max(section.half, between(section.half, straight.half, slack))
    return Section(section.y, between(section.centre, straight.centre, slack), half)


def _patch(top: Section, bottom: Section, left: float, right: float) -> Points:
    return [Corner(point) for point in (top.across(left), top.across(right), bottom.across(right), bottom.across(left))]
