"""Reads the shapes in `data/shapes`, whose notation `data/shapes/README.md` gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from math import copysign
from typing import Any

from wardrobe.drawing import marks
from wardrobe.drawing.curves import Corner
from wardrobe.drawing.marks import DATA, Mark, read_data
from wardrobe.drawing.traits import Traits

SYMMETRIES = {"": marks.one, "pair": marks.pair, "whole": marks.whole}
# Where, along x, a top's neck and side lie, and a shoe's heel and ball; and its instep along y.
NECK, SIDE, HEEL, BALL, INSTEP = 18, 44, 10, 92, -38
Steps = list[Mapping[str, Any]]


@cache
def shapes() -> dict[str, Steps]:
    files = sorted((DATA / "shapes").glob("*.yaml"))
    return {name: steps for file in files for name, steps in read_data(f"shapes/{file.name}").items()}


@dataclass(frozen=True)
class Warp:
    # Below this height, heights are multiplied by this factor.
    below: float = 0
    factor: float = 1
    # How far a shoe's heel is raised. Its ball stays on the ground.
    lift: float = 0
    # What the width from neck to side is multiplied by.
    width: float = 1

    def point(self, word: str) -> complex:
        x, y = map(float, word.removesuffix("!").split(","))
        y += max(0, y - self.below) * (self.factor - 1)
        x += copysign(min(SIDE, max(NECK, abs(x))) - NECK, x) * (self.width - 1)
        # A boot's shaft rises whole, with the heel.
        behind = min(1, max(0, (BALL - x + max(0, INSTEP - y)) / (BALL - HEEL)))
        return (Corner if word.endswith("!") else complex)(x, y - self.lift * behind**2 * (3 - 2 * behind))


@dataclass
class Sketch:
    """The state of a drawing while its steps are followed."""

    traits: Traits
    marks: list[Mark] = field(default_factory=list)
    begun: str = ""
    # Where the other of a pair lies.
    twin: complex = 0
    warp: Warp = field(default_factory=Warp)

    def follow(self, steps: Steps) -> "Sketch":
        for step in steps:
            [(instruction, argument)] = step.items()
            verb, _, subject = instruction.partition(" ")
            match verb:
                case "use":
                    self.follow(shapes()[argument])
                case "assume":
                    self.traits = self.traits.assuming(argument)
                case "by":
                    self.follow(self._choice(subject, argument))
                case "stretch":
                    self.warp = replace(self.warp, below=argument[0], factor=argument[1])
                case "lift":
                    self.warp = replace(self.warp, lift=argument)
                case "widen":
                    self.warp = replace(self.warp, width=argument)
                case "twin":
                    self.twin = complex(*argument)
                case "begin":
                    self.begun = argument
                case _:
                    self.marks.append(_mark(verb, subject, argument.replace("...", self.begun), self.warp))
        return self

    def _choice(self, attribute: str, choices: Mapping[str, Steps]) -> Steps:
        matches = (
            steps for key in self.traits.keys(attribute) for keys, steps in choices.items() if key in keys.split()
        )
        return next(matches, choices.get("else", []))


def plain_marks(name: str) -> list[Mark]:
    """A shape that is no garment, and so has no choices to make."""
    return Sketch(Traits()).follow(shapes()[name]).marks


@lru_cache(maxsize=4096)
def _mark(role: str, symmetry: str, text: str, warp: Warp) -> Mark:
    return SYMMETRIES[symmetry](role, *([warp.point(word) for word in shape.split()] for shape in text.split("|")))
