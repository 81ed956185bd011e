"""Gathers the licence notices of whatever PyInstaller put in a bundle.

pygame-ce's wheels lack the notices of the libraries inside them, so `pygame-libraries.txt` has
those: review it when pygame-ce's pin changes. With conda, the notices of Python's own libraries
come from its package cache. Those of copied system libraries are found on Debian and its relatives;
on another Linux this names the files whose notices you must add.
"""

import ast
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from itertools import product
from pathlib import Path

NOTICE = re.compile(r"licen[cs]e|copying|notice|lgpl|^ofl", re.IGNORECASE)
NO_TEXT = (".docx", ".ogg", ".py", ".pyc", ".rtf", ".svg")
PREFACE = """\
Cloudcastle and the libraries that come with it

pygame-ce, GEOS (in Shapely), and some of pygame-ce's sound libraries are under the GNU Lesser
General Public License, whose text is below. They are unmodified, and their compiled parts are
separate files, which you may replace. To replace any other part, build the bundle again with
.ci/bundle.py in Cloudcastle's source. Each library's source is at the address under its name.
"""

Notice = tuple[str, str]  # a heading and a text


def gathered(work: Path) -> str:
    """`work` is the folder in which PyInstaller left its tables of contents."""
    bundled = {
        Path(source).resolve()
        for table in ("PYZ-00.toc", "COLLECT-00.toc")
        for _, source, kind in ast.literal_eval(_text(work / table))[-1]
        if source and kind != "SYMLINK"
    }
    if unknown := sorted(map(str, filter(_has_no_known_origin, bundled))):
        sys.exit(f"no notice is known for: {', '.join(unknown)}")
    notices = [
        *_packages(bundled),
        ("Inside pygame-ce", _text(Path(__file__).with_name("pygame-libraries.txt"))),
        _python(),
        *_conda_packages(bundled),
        *_debian_libraries(bundled),
    ]
    rule = "=" * 78
    for title, text in notices:
        if "\0" in text:
            sys.exit(f"a file that is not text was taken for a notice of {title}")
    return PREFACE + "".join(f"\n{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in notices)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _has_no_known_origin(path: Path) -> bool:
    """As for a library of some other program, which PyInstaller found on the PATH."""
    homes = (sys.prefix, sys.base_prefix, "/usr/lib", os.environ.get("SYSTEMROOT", sys.prefix))
    is_library = not {".dll", ".dylib", ".so"}.isdisjoint(map(str.lower, path.suffixes))
    return is_library and not any(path.is_relative_to(Path(home).resolve()) for home in homes)


def _packages(bundled: set[Path]) -> Iterator[Notice]:
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        paths = [Path(file.locate()).resolve() for file in package.files or ()]
        if bundled.isdisjoint(paths) and package.name != "pyinstaller":  # its launcher is there
            continue
        texts = [
            _text(path)
            for path in paths
            if NOTICE.search(path.name) and path.suffix.lower() not in NO_TEXT
        ]
        if not texts:
            sys.exit(f"{package.name} is in the bundle, but has no licence file")
        addresses = package.metadata.get_all("Project-URL") or package.metadata.get_all("Home-page")
        yield "\n".join([f"{package.name} {package.version}", *(addresses or ())]), "\n".join(texts)


def _python() -> Notice:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    for folder, name in product(folders, ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if (path := Path(folder, name)).is_file():
            return f"Python {platform.python_version()}", _text(path)
    sys.exit("this Python has no LICENSE.txt to put in the bundle")


def _conda_packages(bundled: set[Path]) -> Iterator[Notice]:
    """Conda's Python has its libraries in packages of their own, with notices in conda's cache."""
    base = Path(sys.base_prefix).resolve()
    for record in sorted(base.glob("conda-meta/*.json")):
        package = json.loads(_text(record))
        if package["name"] == "python" or bundled.isdisjoint(base / f for f in package["files"]):
            continue
        title = f"{package['name']} {package['version']}"
        info = base / package.get("extracted_package_dir", "") / "info"
        if not info.is_dir():
            sys.exit(f"{title} is in the bundle, but no longer in conda's cache: install it again")
        paths = (path for path in sorted(info.glob("licenses/**/*")) if path.is_file())
        texts = [_text(path) for path in paths if path.suffix.lower() not in NO_TEXT]
        yield title, "\n".join(texts) or f"Licence: {package['license']}"  # SQLite has no file


def _debian_libraries(bundled: set[Path]) -> Iterator[Notice]:
    """On Linux, PyInstaller also copies the system's libraries that Python links to."""
    system = [
        path
        for path in bundled
        if ".so" in path.suffixes and path.is_relative_to("/usr/lib") and "python" not in path.name
    ]
    if not system:
        return
    if not shutil.which("dpkg-query"):
        print("Add notices for:", *sorted(path.name for path in system), file=sys.stderr)
        return
    patterns = [f"*/{path.parent.name}/{path.name}" for path in system]
    found = subprocess.run(["dpkg-query", "-S", *patterns], stdout=subprocess.PIPE, text=True)
    referred: set[str] = set()
    for owner in sorted({line.split(":")[0] for line in found.stdout.splitlines()}):
        text = _text(Path("/usr/share/doc", owner, "copyright"))
        referred.update(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
        yield owner, text
    for path in filter(Path.is_file, map(Path, sorted(referred))):
        yield str(path), _text(path)
