"""Points → smooth SVG paths. A point is x + yj, in half centimetres from the centre line, with y downwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

# Paths are written in whole millimetres, which keeps them short.
SCALE = 5


class Corner(complex):
    """A point at which a line turns sharply. It passes smoothly through any other."""


Points = Sequence[complex]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Points) -> "Box":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def centre(self) -> complex:
        return complex(self.left + self.width / 2, self.top + self.height / 2)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def mirrored(points: Iterable[complex]) -> list[complex]:
    return [type(point)(-point.real, point.imag) for point in points]


def whole(half: Points) -> list[complex]:
    """A symmetrical shape from its right half."""
    return [*half, *mirrored(point for point in reversed(half) if point.real)]


def ring(centre: complex, width: float, height: float) -> list[complex]:
    return [centre - height * 1j, centre + width, centre + height * 1j, centre - width]


def line(points: Points) -> str:
    return _spline([Corner(points[0]), *points[1:-1], Corner(points[-1])])


def outline(points: Points) -> str:
    return _spline([*points, points[0]]) + "Z"


def crease(points: Points) -> str:
    """A brush stroke through three points, which swells in the middle."""
    start, middle, end = (point * SCALE for point in points)
    bend = 2 * middle - (start + end) / 2
    swell = (end - start) * 1j * (0.02 + 5 / (abs(end - start) or 1))
    return f"M{_numbers([start])}Q{_numbers([bend + swell, end, bend - swell, start])}"


def dots(points: Points) -> str:
    return "".join(f"M{_numbers([point * SCALE])}h0" for point in points)


def _spline(points: Points) -> str:
    """Cubic Béziers with Catmull–Rom tangents. Next to a corner, a segment is an arc of a circle."""
    scaled = [point * SCALE for point in points]
    tangents = [
        0 if type(point) is Corner or before == after else (after - before) / abs(after - before)
        for point, before, after in zip(points, [points[-2], *points], [*points[1:], points[1]], strict=False)
    ]
    commands, numbers = "M%d %d", [scaled[0].real, scaled[0].imag]
    for start, end, leaving, arriving in zip(scaled, scaled[1:], tangents, tangents[1:], strict=False):
        if (leaving or arriving) and (length := abs(end - start)):
            heading = (end - start) / length
            leaving = leaving or heading * heading / arriving
            arriving = arriving or heading * heading / leaving
            reach = length / (1.5 + 0.75 * abs(((leaving + arriving) / heading).real))
            first, second = start + leaving * reach, end - arriving * reach
            commands += "C%d %d %d %d %d %d"
            numbers += first.real, first.imag, second.real, second.imag, end.real, end.imag
        else:
            commands += "L%d %d"
            numbers += end.real, end.imag
    return (commands % tuple(numbers)).replace(" -", "-")


def _numbers(points: Points) -> str:
    return " ".join([f"{round(point.real)} {round(point.imag)}" for point in points])
