"""Builds dist/Cloudcastle, which plays on a double click where no Python is installed.

Any Python from 3.11 runs this. The bundle is for the system that builds it.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from installs import HERE, new_environment, run
from notices import gathered

NAME = "Cloudcastle"
SOURCE = ("pyproject.toml", "README.md", "LICENSE", "game", "physics", "assets", "levels")
ICON, ICON_PX = "stacking/tile-unicorn", 1024
# Libraries mention these, but the game never uses them. Readline is also GPL.
LEFT_OUT = ("_ssl", "pkg_resources", "readline", "setuptools", "ssl", "tkinter", "unittest")

ENTRY = """\
import multiprocessing
import os
import sys

for stream in ("stdout", "stderr"):  # a windowed program on Windows has neither
    if getattr(sys, stream) is None:
        setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))
multiprocessing.freeze_support()

from cloudcastle.game.cli import main

main()
"""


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
    """Runs in an environment that holds only the game and the `bundle` extra."""
    from PyInstaller.__main__ import run as pyinstaller

    draw_icons(work)
    entry = work / "start.py"
    entry.write_text(ENTRY, encoding="utf-8")
    on_mac = sys.platform == "darwin"
    pyinstaller(
        [
            *(str(entry), f"--name={NAME}", "--windowed", "--noupx", "--log-level=WARN"),
            *(f"--{place}path={work / place}" for place in ("dist", "work", "spec")),
            f"--icon={work / ('icon.icns' if on_mac else 'icon.ico')}",
            "--copy-metadata=cloudcastle",
            *(f"--collect-submodules=cloudcastle.{code}" for code in ("game", "physics")),
            *(f"--collect-data=cloudcastle.{data}" for data in ("assets", "levels")),
            *(f"--hidden-import=cloudcastle.{data}" for data in ("assets", "levels")),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
        ]
    )
    bundle = HERE.parent / "dist" / NAME
    if bundle.exists():
        shutil.rmtree(bundle)
    made, place = (f"{NAME}.app", bundle / f"{NAME}.app") if on_mac else (NAME, bundle)
    shutil.copytree(work / "dist" / made, place, symlinks=True)
    shutil.copy(work / "icon.png", bundle)
    (bundle / "LICENCES.txt").write_text(gathered(work / "work" / NAME), encoding="utf-8")
    print(bundle)


def build() -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        source = work / "source"  # a copy, since a stale build/ brings deleted modules back
        source.mkdir()
        for part in (HERE.parent / part for part in SOURCE):
            (shutil.copytree if part.is_dir() else shutil.copy)(part, source / part.name)
        python = new_environment(sys.executable, work / "venv")
        pins = HERE / "constraints.txt"
        run(python, "-m", "pip", "install", "--no-compile", "-c", pins, f"{source}[bundle]")
        sys.exit(subprocess.run([python, HERE / "bundle.py", "--freeze", work]).returncode)


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            build()
        case ["--freeze", work]:
            freeze(Path(work))
        case _:
            sys.exit(__doc__)
