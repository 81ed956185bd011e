"""Packs the Windows bundle in dist/Cloudcastle as an installer. It needs NSIS, on any system."""

import os
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from installs import HERE, run

BUNDLE = HERE.parent / "dist" / "Cloudcastle"
NO_NSIS = "No installer was made: install NSIS, and then run .ci/installer.py."


def makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return shutil.which("makensis") or shutil.which(usual)


def removals(bundle: Path) -> Iterator[str]:
    """Each file by its name, and each folder only if it is then empty."""
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"'


def make(bundle: Path) -> Path:
    project = tomllib.loads((HERE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    version = project["project"]["version"]
    setup = bundle.with_name(f"Cloudcastle-{version}-setup.exe")
    size = sum(path.stat().st_size for path in bundle.rglob("*"))
    with tempfile.TemporaryDirectory(prefix=".", dir=bundle.parent) as beside:
        draft, listing = Path(beside, setup.name), Path(beside, "removals.nsh")
        listing.write_text("\n".join(removals(bundle)) + "\n", encoding="utf-8-sig")
        values = {
            "BUNDLE": bundle,
            "OUT": draft,
            "REMOVALS": listing,
            "VERSION": version,
            "SIZE_KB": size // 1024,
            # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot try.
            "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
        }
        defines = (f"-D{name}={value}" for name, value in values.items())
        run(makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
        draft.replace(setup)
    return setup


if __name__ == "__main__":
    if not (BUNDLE / "Cloudcastle.exe").is_file():
        sys.exit(f"{BUNDLE} holds no bundle for Windows: run .ci/bundle.py there first")
    print(make(BUNDLE) if makensis() else sys.exit(NO_NSIS))
