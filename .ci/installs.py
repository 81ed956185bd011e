"""Installs the last commit by each route, into clean environments, and plays it there.

python .ci/installs.py python3.11 python3.13
"""

import argparse
import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCES = ("wheel", "sdist", "git")
INSTALLERS = ("pip", "uv")


def run(*words: object, folder: Path | None = None) -> None:
    done = subprocess.run(
        list(map(str, words)), cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        sys.exit(f"failed: {' '.join(done.args)}\n{done.stdout}{done.stderr}")


def new_environment(python: str, folder: Path, *options: str) -> Path:
    run(python, "-m", "venv", *options, folder)
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def packages(tools: Path, clone: Path, folder: Path) -> dict[str, object]:
    run(tools, "-m", "build", "--outdir", folder, clone)  # the wheel is made from the sdist
    (wheel,), (sdist,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{clone.as_uri()}"}


def install(tools: Path, installer: str, python: Path, package: object) -> None:
    if installer == "pip":
        run(tools, "-m", "pip", "--python", python, "install", "--no-compile", package)
    else:
        run(tools, "-m", "uv", "pip", "install", "--python", python, package)


def install_lowest(tools: Path, python: Path, clone: Path, wheel: object) -> None:
    # Only what pyproject.toml names counts as direct; a wheel's own requirements do not.
    lowest = ("--resolution", "lowest-direct", "--only-binary", ":all:")
    declared = ("-r", clone / "pyproject.toml")
    run(tools, "-m", "uv", "pip", "install", "--python", python, *lowest, *declared, wheel)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable], metavar="PYTHON")
    parser.add_argument("--sources", nargs="*", choices=SOURCES, default=SOURCES)
    parser.add_argument("--installers", nargs="*", choices=INSTALLERS, default=INSTALLERS)
    parser.add_argument(
        "--lowest", action="store_true", help="also the oldest libraries, on the first PYTHON"
    )
    asked = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        clone = work / "clone"
        run("git", "clone", HERE.parent, clone)
        tools = new_environment(sys.executable, work / "tools")
        needs_uv = asked.lowest or "uv" in asked.installers
        run(tools, "-m", "pip", "install", "build", *["uv"] * needs_uv)
        built = packages(tools, clone, work / "dist")
        routes = list(product(asked.pythons, asked.installers, asked.sources))
        if asked.lowest:
            routes.insert(0, (asked.pythons[0], "uv, lowest versions", "wheel"))
        for interpreter, installer, source in routes:
            with tempfile.TemporaryDirectory(prefix="Zoë 雲 ", dir=work) as place:
                python = new_environment(interpreter, Path(place, "venv"), "--without-pip")
                if installer in INSTALLERS:
                    install(tools, installer, python, built[source])
                else:
                    install_lowest(tools, python, clone, built[source])
                run(python, HERE / "try_install.py", clone, folder=Path(place))
            print(f"plays: {source} with {installer} on {interpreter}", flush=True)


if __name__ == "__main__":
    main()
