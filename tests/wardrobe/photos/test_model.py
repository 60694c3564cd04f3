"""These run the real model, on pictures drawn here."""

import json

import pytest
from django.core.management import CommandError, call_command
from PIL import Image, ImageDraw

from wardrobe.models.changes import Subject, record_change
from wardrobe.models.ontology import GarmentType
from wardrobe.photos.recognition import siglip
from wardrobe.photos.recognition.switch import is_on

pytestmark = [pytest.mark.skipif(not siglip.is_installed(), reason="needs the vision extra"), pytest.mark.once]

# The left half of each outline, on a picture 100 units square.
T_SHIRT = [(50, 24), (44, 22), (40, 17), (26, 22), (11, 40), (22, 48), (30, 39), (30, 84), (50, 85)]
TROUSERS = [(50, 8), (35, 8), (31, 30), (29, 92), (44, 92), (50, 38)]


def drawn(path, half, colour):
    image = Image.new("RGB", (400, 400), "#f4f1ea")
    outline = [*half, *((100 - x, y) for x, y in reversed(half))]
    ImageDraw.Draw(image).polygon([(4 * x, 4 * y) for x, y in outline], colour, "#222", width=2)
    image.save(path)
    return str(path)


def described(capsys, *photos):
    call_command("describe_photo", *photos)
    return [json.loads(line)["items"] for line in capsys.readouterr().out.splitlines()]


def test_it_is_turned_on_describes_photos_and_learns_a_type_that_staff_add(ontology, tmp_path, capsys):
    # Fewer types are fewer prompts to embed.
    kept = {
        above for key in ("t_shirt", "sweater", "skirt", "dress", "boots", "hat") for above in ontology.lineage[key]
    }
    GarmentType.objects.exclude(key__in=kept).update(retired=True)
    record_change(Subject.ONTOLOGY)
    call_command("enable_recognition")
    assert is_on()

    Image.new("RGB", (99, 99), "skyblue").save(tmp_path / "sky.png")
    (top,), nothing = described(capsys, drawn(tmp_path / "top.png", T_SHIRT, "#c81e1e"), str(tmp_path / "sky.png"))
    assert (top["type"], top["colours"], top["pattern"]) == ("t-shirt", ["#c81e1e"], "solid")
    assert nothing == []

    GarmentType.objects.create(key="slacks", name="long pants", parent_id="lower_body")
    record_change(Subject.ONTOLOGY)
    ((bottom,),) = described(capsys, drawn(tmp_path / "bottom.png", TROUSERS, "#28406e"))
    assert bottom["type"] == "long pants"


def test_a_folder_that_holds_no_model_is_named(ontology, settings, tmp_path):
    settings.VISION_MODEL = str(tmp_path)
    with pytest.raises(CommandError, match="holds no SigLIP model"):
        call_command("enable_recognition")
    assert not is_on()
