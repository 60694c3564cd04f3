"""A file as a camera wrote it becomes an upright sRGB picture with no metadata."""

import os
import struct
import threading
from contextlib import nullcontext, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from wardrobe.errors import InputError
from wardrobe.photos.sizes import LONGEST_SIDE, scaled

MAX_BYTES = 40_000_000
MAX_SIDE = 30_000
# By format, because their decoders need from under one to sixteen bytes of memory for a pixel.
MAX_MEGAPIXELS = {"JPEG": 65, "HEIF": 52, "PNG": 52, "WEBP": 26, "AVIF": 26, "GIF": 26}
FORMAT_NAMES = "JPEG, HEIC, PNG, WebP, AVIF or GIF"
ACCEPT = "image/*,.heic,.heif"
LIMITS = f"{FORMAT_NAMES}, up to {MAX_BYTES // 10**6} MB each."
_TOO_MANY_PIXELS = (
    "This photo has too many pixels. The limit is {JPEG} megapixels for JPEG, {HEIF} for HEIC and PNG, and {WEBP} "
    "for the rest. Save a smaller copy, and try that."
).format_map(MAX_MEGAPIXELS)

# A process decodes one picture of more pixels than this at a time, which bounds its memory.
_MANY_PIXELS = 8_000_000
_decoding_many_pixels = threading.Lock()

pillow_heif.register_heif_opener()


def read_photo(file: IO[bytes]) -> Image.Image:
    """The picture in RGB, no longer than `LONGEST_SIDE`."""
    check_bytes(file)
    try:
        image = Image.open(file, formats=list(MAX_MEGAPIXELS))
        _check_pixels(image)
        size = scaled(*image.size, LONGEST_SIDE / max(image.size))
        image.draft(None, size)
        with _decoding_many_pixels if image.width * image.height > _MANY_PIXELS else nullcontext():
            small = _resizable(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            del image
        return _upright(_in_srgb(small), orientation)
    except UnidentifiedImageError:
        raise InputError(f"This file is not an image that we can read. Use a {FORMAT_NAMES} photo.") from None
    except (Image.DecompressionBombError, MemoryError):
        raise InputError(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        raise InputError("This photo is damaged or incomplete.") from error


def read_photo_at(path: Path) -> Image.Image:
    try:
        with path.open("rb") as file:
            return read_photo(file)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def check_bytes(file: IO[bytes]) -> None:
    """Refuse an empty or oversized file, and rewind any other."""
    file.seek(0, os.SEEK_END)
    length = file.tell()
    file.seek(0)
    if not length:
        raise InputError("This file is empty.")
    if length > MAX_BYTES:
        raise InputError(f"This file is {length / 10**6:,.1f} MB, and the limit is {MAX_BYTES // 10**6} MB.")


def _check_pixels(image: Image.Image) -> None:
    # An MPO is a JPEG with further pictures after it.
    limit = MAX_MEGAPIXELS.get(image.format or "", MAX_MEGAPIXELS["JPEG"])
    if image.width * image.height > limit * 10**6:
        raise InputError(_TOO_MANY_PIXELS)
    if max(image.size) > MAX_SIDE:
        raise InputError(f"This photo is too long. The limit is {MAX_SIDE:,} pixels on a side.")


def _resizable(image: Image.Image) -> Image.Image:
    """In a mode of eight bits a channel whose pixels can be averaged."""
    if image.mode == "I;16":
        return image.point(lambda value: value / 257).convert("L")
    if image.mode in ("P", "PA", "1") or "transparency" in image.info:
        return image.convert("RGBA")
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
    """By its colour profile if it has one that fits, and on white where it is transparent."""
    alpha = image.getchannel("A") if image.mode in ("RGBA", "LA") else None
    embedded = image.info.get("icc_profile")
    if alpha:
        image = image.convert(image.mode.removesuffix("A"))
    if embedded:
        with suppress(ImageCms.PyCMSError, OSError):
            profile = ImageCms.ImageCmsProfile(BytesIO(embedded))
            if not ImageCms.getProfileDescription(profile).startswith("sRGB"):
                srgb = ImageCms.createProfile("sRGB")
                image = ImageCms.buildTransform(profile, srgb, image.mode, "RGB").apply(image)
    image = image.convert("RGB")
    return Image.composite(image, Image.new("RGB", image.size, "white"), alpha) if alpha else image


def _upright(image: Image.Image, orientation: object) -> Image.Image:
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image
