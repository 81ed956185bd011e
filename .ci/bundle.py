"""Builds dist/Cloudcastle, which plays on a double click where no Python is installed.

Any Python from 3.11 runs this. The bundle is for the system that builds it. On Windows it
also makes an installer, if NSIS is there.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import installer
from installs import HERE, new_environment, run
from notices import gathered

NAME = "Cloudcastle"
SOURCE = ("pyproject.toml", "README.md", "LICENSE", "game", "physics", "assets", "levels")
ICON, ICON_PX = "stacking/tile-unicorn", 1024


def draw_icons(folder: Path) -> None:
    import pygame
    from PIL import Image

    from cloudcastle.game.ui.render import sprites

    picture = sprites.rasterised(ICON, ICON_PX)
    pygame.image.save(picture, folder / "icon.png")
    square = Image.open(folder / "icon.png").resize((ICON_PX, ICON_PX))
    for kind in ("png", "ico", "icns"):
        square.save(folder / f"icon.{kind}")


def freeze(work: Path) -> None:
    """Makes `work/bundle`, in an environment that holds only the game and the `bundle` extra."""
    from PyInstaller.__main__ import run as pyinstaller

    os.chdir(work)
    draw_icons(work)
    pyinstaller(
        [str(HERE / "bundle.spec"), "--log-level=WARN", "--workpath=work", "--distpath=dist"]
    )
    bundle = work / "bundle"
    if sys.platform == "darwin":
        bundle.mkdir()
        (work / "dist" / f"{NAME}.app").rename(bundle / f"{NAME}.app")
    else:
        (work / "dist" / NAME).rename(bundle)
    if sys.platform == "win32":  # a console tries .com before .exe
        (bundle / "console.exe").rename(bundle / "cloudcastle.com")
    shutil.copy("icon.ico" if sys.platform == "win32" else "icon.png", bundle)
    (bundle / "LICENCES.txt").write_text(gathered(work / "work" / "bundle"), encoding="utf-8")


def publish(made: Path, place: Path) -> None:
    """Whatever fails, `place` is the whole of the old bundle or of the new."""
    place.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=place.parent) as beside:
        new, old = Path(beside, "new"), Path(beside, "old")
        shutil.copytree(made, new, symlinks=True)
        try:
            if place.exists():
                place.rename(old)
            new.rename(place)
        finally:
            if old.exists() and not place.exists():
                old.rename(place)


def build() -> None:
    if (libraries := Path(sys.base_prefix, "Library", "bin")).is_dir():  # conda's, on Windows
        os.environ["PATH"] = os.pathsep.join([sys.base_prefix, str(libraries), os.environ["PATH"]])
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        source = work / "source"  # a copy, since a stale build/ brings deleted modules back
        source.mkdir()
        for part in (HERE.parent / part for part in SOURCE):
            (shutil.copytree if part.is_dir() else shutil.copy)(part, source / part.name)
        python = new_environment(sys.executable, work / "venv")
        pins = HERE / "constraints.txt"
        run(python, "-m", "pip", "install", "--no-compile", "-c", pins, f"{source}[bundle]")
        if status := subprocess.run([python, HERE / "bundle.py", "--freeze", work]).returncode:
            sys.exit(status)
        publish(work / "bundle", installer.BUNDLE)
    print(installer.BUNDLE)
    if sys.platform == "win32":
        print(installer.make(installer.BUNDLE) if installer.makensis() else installer.NO_NSIS)


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            build()
        case ["--freeze", work]:
            freeze(Path(work))
        case _:
            sys.exit(__doc__)
