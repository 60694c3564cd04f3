"""Marks and a fabric → SVG."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2s
from html import escape

from wardrobe.drawing.curves import SCALE, Box
from wardrobe.drawing.fabric import Fabric
from wardrobe.drawing.marks import Mark

# Begins every id until the whole drawing is known: `svg` then gives each painting in it a prefix of its own.
PREFIX = "§"
REFERENCE = re.compile(rf"url\(#{PREFIX}([a-z]+)\)")


@dataclass(frozen=True)
class Painting:
    markup: str
    box: Box


def paint(marks: Sequence[Mark], fabric: Fabric, *, shadow: bool = True) -> Painting:
    paths = "".join(f'<path id="{PREFIX}{number}" d="{mark.path}"/>' for number, mark in enumerate(marks))
    starts = [number for number, mark in enumerate(marks) if not number or mark.role.layer == "piece"]
    body = "".join(
        _paint_piece(marks, range(start, end), fabric)
        for start, end in zip(starts, [*starts[1:], len(marks)], strict=True)
    )
    if shadow:
        solids = "".join(f"<{_use(number)}/>" for number, mark in enumerate(marks) if mark.role.shadow)
        cast = f'fill="#46362a" opacity=".26" filter="url(#{PREFIX}blur)" transform="translate(7 14)"'
        body = f"<g {cast}>{solids}</g>{body}"
    definitions = "".join(fabric.definition(name) for name in sorted(set(REFERENCE.findall(body))))
    points = [
        point for mark in marks if mark.role.layer in ("piece", "top") for shape in mark.shapes for point in shape
    ]
    return Painting(f"<defs>{definitions}{paths}</defs>{body}", Box.around(points))


def side_by_side(painting: Painting, offset: complex) -> Painting:
    """A pair, such as shoes: the painting, and behind it a copy at an offset."""
    box, shift = painting.box, offset * SCALE
    definitions, end, body = painting.markup.partition("</defs>")
    copy = f'<use href="#{PREFIX}twin" x="{shift.real:.0f}" y="{shift.imag:.0f}"/>'
    return Painting(
        f'{definitions}{end}{copy}<g id="{PREFIX}twin">{body}</g>',
        Box(
            box.left + min(0, offset.real),
            box.top + min(0, offset.imag),
            box.width + abs(offset.real),
            box.height + abs(offset.imag),
        ),
    )


def _use(number: int) -> str:
    return f'use href="#{PREFIX}{number}"'


def _paint_piece(marks: Sequence[Mark], numbers: range, fabric: Fabric) -> str:
    """A piece with its shading, then what lies on top of it."""
    first = numbers[0]
    painted = {number: fabric.paint(marks[number].role).replace("@", _use(number)) for number in numbers}
    if marks[first].role.layer != "piece":
        return "".join(painted.values())
    piece = painted.pop(first)
    soft = "".join(painted.pop(number) for number in numbers if marks[number].role.layer == "soft")
    # Once something lies on top, later seams are sewn on that.
    top = next((number for number in painted if marks[number].role.layer == "top"), numbers.stop)
    surface = "".join(markup for number, markup in painted.items() if number < top)
    return (
        f'{piece}<clipPath id="{PREFIX}c{first}"><{_use(first)}/></clipPath><g clip-path="url(#{PREFIX}c{first})">'
        f'<g filter="url(#{PREFIX}blur)">{fabric.rounding.replace("@", _use(first))}{soft}</g>{surface}</g>'
    ) + "".join(markup for number, markup in painted.items() if number >= top)


def placed(painting: Painting, centre: complex, scale: float, degrees: float = 0) -> str:
    to, origin = centre * SCALE, painting.box.centre * SCALE
    return (
        f'<g transform="translate({to.real:.0f} {to.imag:.0f})rotate({degrees:g})scale({scale:.3f})'
        f'translate({-origin.real:.0f} {-origin.imag:.0f})">{painting.markup}</g>'
    )


def svg(view: Box, content: str, label: str = "") -> str:
    digest = blake2s(content.encode(), digest_size=3).hexdigest()
    paintings = enumerate(content.split("<defs>"))
    content = "<defs>".join(markup.replace(PREFIX, f"d{digest}{number}-") for number, markup in paintings)
    numbers = " ".join(f"{side * SCALE:.0f}" for side in (view.left, view.top, view.width, view.height))
    text = "".join(character for character in label if character.isprintable())
    name = f'role="img" aria-label="{escape(text)}"' if text else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{numbers}" {name} fill="none" stroke-width="2.6" '
        f'stroke-linecap="round" stroke-linejoin="round">{content}</svg>'
    )
