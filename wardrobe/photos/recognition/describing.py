"""The garments in a photo, with their colours and patterns. Loads the model: for the worker and commands only."""

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation, find_objects, label, zoom

from wardrobe.ontology.colour_maths import Floats
from wardrobe.ontology.vocabulary import Description, Value, Vocabulary
from wardrobe.photos.chips import PATTERN
from wardrobe.photos.colours import Box, colours_in_box, garment_colours
from wardrobe.photos.recognition import siglip
from wardrobe.photos.recognition.choosing import main_type, types_in
from wardrobe.photos.recognition.prompts import prompts_for
from wardrobe.photos.recognition.sight import Sight
from wardrobe.photos.recognition.thresholds import shipped_thresholds

# A garment is where its map is above this.
ON_GARMENT = 0.25
MAP_SIDE = 112
MOST_PIXELS = 800
# A pattern costs a second look, which only the weightiest garments get.
MOST_CLOSE_LOOKS = 2
LEAST_WEIGHT = 1
# In less of the photo than this, a garment's colour cannot be told from its neighbours'.
LEAST_AREA = 0.035
# Where a garment photographed by itself lies.
MIDDLE = (0.15, 0.15, 0.7, 0.7)
# A box holds parts of other garments too, so its best guess needs this share for its category.
SURE_OF_BOX = 0.5


def describe_photo(image: Image.Image, vocabulary: Vocabulary) -> list[Description]:
    """Likeliest first."""
    sight = _look_at(image, vocabulary)
    keys = types_in(sight, shipped_thresholds())
    if not sight.is_outfit:
        return [_described(key, colours_in_box(image, MIDDLE), sight, vocabulary) for key in keys]
    maps = {key: _enlarged(sight.whereabouts(key)) for key in keys}
    clothes = [key for key in keys if vocabulary.types[vocabulary.category(key)].weight >= LEAST_WEIGHT]
    largest = sorted(clothes, key=lambda key: -sight.peak(key) * maps[key].sum())[:MOST_CLOSE_LOOKS]
    close_looks = {key: _look_at(_cropped(image, _box_round(maps[key])), vocabulary) for key in largest}
    return [_described(key, _colours_under(image, maps[key]), close_looks.get(key), vocabulary) for key in keys]


def describe_box(image: Image.Image, box: Box, vocabulary: Vocabulary) -> list[Description]:
    """The garment in the box, if one is clear."""
    sight = _look_at(_cropped(image, box), vocabulary)
    keys = main_type(sight, shipped_thresholds(), SURE_OF_BOX) if sight.shows_clothes else []
    return [_described(key, colours_in_box(image, box), sight, vocabulary) for key in keys]


def _look_at(image: Image.Image, vocabulary: Vocabulary) -> Sight:
    return Sight(prompts_for(vocabulary), siglip.embed_image(image))


def _described(key: str, values: dict[str, Value], close_look: Sight | None, vocabulary: Vocabulary) -> Description:
    if close_look and (pattern := close_look.pattern()):
        values[PATTERN] = pattern
    attributes = [attribute.key for attribute in vocabulary.attributes_of(key)]
    return Description(key, {attribute: values[attribute] for attribute in attributes if attribute in values})


def _enlarged(heat: Floats) -> Floats:
    large = zoom(heat, MAP_SIDE / len(heat), order=1, mode="nearest", grid_mode=True)
    scaled: Floats = large / large.max()
    return scaled


def _colours_under(image: Image.Image, heat: Floats) -> dict[str, Value]:
    pixels = np.asarray(image.resize(heat.shape, Image.Resampling.NEAREST), float)
    inside = heat > ON_GARMENT
    if inside.mean() < LEAST_AREA:
        return {}
    around = binary_dilation(inside, iterations=MAP_SIDE // 10) & (heat < 0.6 * ON_GARMENT)
    return garment_colours(_thinned(pixels[inside]), _thinned(heat[inside]) ** 2, _thinned(pixels[around]))


def _thinned(rows: Floats) -> Floats:
    return rows[:: len(rows) // MOST_PIXELS + 1]


def _box_round(heat: Floats) -> Box:
    """Round the brightest region of the map."""
    regions, _ = label(heat > 2 * ON_GARMENT)
    rows, columns = find_objects(regions)[regions.flat[heat.argmax()] - 1]
    return [
        side / MAP_SIDE for side in (columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
    ]


def _cropped(image: Image.Image, box: Box) -> Image.Image:
    x, y, width, height = box
    left, top = int(x * image.width), int(y * image.height)
    return image.crop((left, top, left + int(width * image.width) + 1, top + int(height * image.height) + 1))
