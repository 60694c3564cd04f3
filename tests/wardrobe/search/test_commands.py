import json

import pytest
from django.core.management import CommandError, call_command

from tests.wardrobe.search.stock import add_outfit
from tests.wardrobe.similarity.outfits import garment
from wardrobe.models.outfits import Outfit


def write(path, **outfits):
    lines = [{"id": code, "items": [{"type": each} for each in types]} for code, types in outfits.items()]
    path.write_text("\n".join(map(json.dumps, lines)))
    return str(path)


def test_similar_prints_the_best_first_and_stores_nothing(ontology, tmp_path, capsys):
    add_outfit("a", garment("dress"))
    add_outfit("b", *map(garment, ["sweater", "jeans", "hat"]))
    call_command("similar", write(tmp_path / "q", q=["Shirt", "pants", "shoes"], bare=[]), "--measure=paper", "--top=1")
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"id": "q", "results": [{"id": "b", "score": 0.375}]},
        {"id": "bare", "results": []},
    ]
    assert Outfit.objects.count() == 2


def test_similar_prints_nothing_for_a_file_with_a_bad_line(ontology, tmp_path, capsys):
    with pytest.raises(CommandError, match=r"line 2.*shrit"):
        call_command("similar", write(tmp_path / "q", good=["shirt"], bad=["shrit"]))
    assert capsys.readouterr().out == ""


def test_evaluate_search_needs_no_database(tmp_path, capsys):
    write(tmp_path / "outfits.jsonl", a=["dress", "boots"], b=["shirt", "jeans"])
    write(tmp_path / "recalled.jsonl", a=["dress"], b=["dress"])
    call_command("evaluate_search", str(tmp_path))
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert rows[2:5] == [
        "default all 50.0% 100.0%",
        "default odd lines 100.0% 100.0%",
        "default even lines 0.0% 100.0%",
    ]
