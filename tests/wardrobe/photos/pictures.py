from io import BytesIO

from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)


def saved(image, format="JPEG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    file.seek(0)
    file.name = f"photo.{format.lower()}"
    return file


def flag(width=60, height=90):
    """Blue with a red top left corner, so that any turn or flip shows."""
    image = Image.new("RGB", (width, height), BLUE)
    image.paste(RED, (0, 0, width // 2, height // 2))
    return image


def is_near(pixel, colour, within=12):
    return all(abs(got - wanted) <= within for got, wanted in zip(pixel, colour, strict=True))
