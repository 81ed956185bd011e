from pathlib import Path

ROOT = Path(__file__).parents[1]


def shipped():
    return [p for p in (ROOT / "assets").rglob("*") if p.is_file() and "__pycache__" not in p.parts]


def test_all_assets_together_stay_under_15_mb():
    assert sum(path.stat().st_size for path in shipped()) < 15_000_000


def test_every_folder_of_assets_has_its_origin_and_licence_listed():
    listed = (ROOT / "assets" / "ORIGINS.md").read_text(encoding="utf-8")
    folders = {path.relative_to(ROOT / "assets").parts[0] for path in shipped()}
    assert [name for name in folders if "." not in name and f"`{name}/`" not in listed] == []
