import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from tests.wardrobe.photos.pictures import BLUE, RED, flag, is_near, saved
from wardrobe.errors import InputError
from wardrobe.photos.intake import MAX_BYTES, read_photo
from wardrobe.photos.sizes import encode_all

FORMATS = ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"]
AS_THE_CAMERA_STORES_IT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("orientation", AS_THE_CAMERA_STORES_IT)
def test_a_photo_comes_out_upright(format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    image = read_photo(saved(flag().transpose(AS_THE_CAMERA_STORES_IT[orientation]), format, exif=exif.tobytes()))
    assert image.size == (60, 90)
    assert is_near(image.getpixel((10, 10)), RED)
    assert is_near(image.getpixel((50, 80)), BLUE)


@pytest.mark.parametrize(
    ("image", "format", "colour"),
    [
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", (128, 128, 128)),
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "WEBP", (255, 255, 255)),
        (Image.new("LA", (9, 9), (0, 128)), "PNG", (127, 127, 127)),
        (Image.new("RGB", (9, 9), RED).quantize(), "GIF", RED),
    ],
)
def test_every_mode_keeps_its_colour(image, format, colour):
    assert is_near(read_photo(saved(image, format)).getpixel((4, 4)), colour, within=3)


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    assert is_near(read_photo(saved(flag(), icc_profile=swapped)).getpixel((10, 10)), BLUE)


def test_a_broken_colour_profile_is_ignored():
    assert is_near(read_photo(saved(flag(), icc_profile=b"nonsense")).getpixel((10, 10)), RED)


def test_no_size_carries_metadata():
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"secret"
    file = saved(flag(), exif=exif, comment="secret", xmp=b"secret")
    assert file.getvalue().count(b"secret") == 3
    for content in encode_all(read_photo(file)).values():
        assert b"secret" not in content
        assert not Image.open(BytesIO(content)).getexif()


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ((3000, 4000), [(1200, 1600), (640, 853), (300, 400)]),
        ((400, 600), [(400, 600), (400, 600), (300, 450)]),
        ((4000, 1), [(1600, 1)] * 3),
    ],
)
def test_sizes_fill_their_tiles_and_never_enlarge(given, stored):
    encoded = encode_all(read_photo(saved(Image.new("RGB", given))))
    assert [Image.open(BytesIO(content)).size for content in encoded.values()] == stored


def png_claiming(width, height):
    png = saved(flag(), "PNG").getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"<svg/>", "not an image"),
        (lambda: saved(flag(600, 900)).getvalue()[:3000], "damaged"),
        (lambda: bytes(MAX_BYTES + 1), "the limit is 40 MB"),
        (lambda: png_claiming(8000, 8000), "too many pixels"),
        (lambda: png_claiming(60_000, 60_000), "too many pixels"),
        (lambda: png_claiming(1, 50_000_000), "too long"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_photo(BytesIO(content()))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("format", FORMATS)
def test_a_corrupted_file_is_read_or_refused(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    original, chance, refused = saved(flag(), format, exif=exif.tobytes()).getvalue(), random.Random(1), 0
    for _ in range(100):
        content = bytearray(original)
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            assert read_photo(BytesIO(content)).mode == "RGB"
        except InputError:
            refused += 1
    assert refused
