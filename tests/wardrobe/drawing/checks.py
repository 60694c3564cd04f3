import re
from xml.etree import ElementTree

SHAPES = {"svg", "defs", "g", "use", "path", "circle", "ellipse", "text", "clipPath", "pattern"}
EFFECTS = {"filter", "feGaussianBlur", "linearGradient", "stop"}


def ids_in(drawing):
    return re.findall(r' id="([^"]+)"', drawing)


def check_drawing(drawing):
    """Well-formed, allowed by a strict content security policy, and with every reference resolved."""
    root = ElementTree.fromstring(drawing)
    for element in root.iter():
        assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in SHAPES | EFFECTS
        assert not [name for name in element.attrib if name == "style" or name.startswith("on")]
        assert re.fullmatch(r"[mlcqtzhv\d .-]*", element.get("d", "").lower())
    ids = ids_in(drawing)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', drawing)) <= set(ids)
    assert root.find(".//{*}path") is not None
    return root
