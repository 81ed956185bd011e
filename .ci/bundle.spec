# PyInstaller's recipe. bundle.py runs it, in the folder that holds the icons.

import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

NAME = "Cloudcastle"
CODE = ("cloudcastle.game", "cloudcastle.physics")
DATA = ("cloudcastle.assets", "cloudcastle.levels")
# Libraries mention these, but the game never uses them. Readline is also GPL.
LEFT_OUT = ["pkg_resources", "readline", "setuptools", "tkinter", "unittest"]
LEFT_OUT += ["_hashlib", "_ssl", "ssl"]  # OpenSSL; Python has its own SHA-256
LEFT_OUT += [f"PIL.{part}" for part in ("_avif", "_imagingcms", "_imagingft", "_imagingtk", "_webp")]

found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    datas=sum(map(collect_data_files, DATA), copy_metadata("cloudcastle")),
    hiddenimports=sum(map(collect_submodules, CODE), list(DATA)),
    excludes=LEFT_OUT,
)
modules = PYZ(found.pure)
icon = str(Path("icon.icns" if sys.platform == "darwin" else "icon.ico").resolve())


def program(name, console):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program(NAME, console=False)]
if sys.platform == "win32":
    programs.append(program("console", console=True))
folder = COLLECT(*programs, found.binaries, found.datas, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier="app.cloudcastle.Cloudcastle",
        version=metadata.version("cloudcastle"),
    )
