"""A 64-bit Wine in a folder of its own, with conda-forge's Python for Windows."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from installs import run

WINE, SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"  # where Debian puts them
ASSEMBLER, LINKER = "x86_64-w64-mingw32-as", "x86_64-w64-mingw32-ld"
PYTHON = "3.11"

_LONGEST_S = 1800  # the build takes minutes
_OVERRIDES = (
    "mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=",  # no dialogs, no entries in Linux's menu
    "ucrtbase=n,b",
    "xinput1_4,xinput1_3,xinput9_1_0=",  # Wine 8 sometimes crashes in these as pygame quits
)


def windows_path(path: Path) -> str:
    _, is_on_c, rest = str(path).partition("/prefix/drive_c")
    return (f"C:{rest}" if is_on_c else f"Z:{path}").replace("/", "\\")


class Wine:
    def __init__(self, work: Path) -> None:
        self._work, self._prefix = work, work / "prefix"
        self.python = work / "python" / "python.exe"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(work),
            "USER": "family",
            "DISPLAY": os.environ["DISPLAY"],
            "XAUTHORITY": os.environ.get("XAUTHORITY", ""),  # xvfb-run's display asks for it
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        }
        self.user = self._prefix / "drive_c" / "users" / "family"

    def boot(self) -> None:
        """Wine's services are started apart, or they would hold the first pipe open for ever."""
        if not self.python.exists():
            self._fetch_python()
        self._quietly(SERVER, "-p").wait()
        self.start("wineboot", "-i").wait()
        # Wine 8 says that it is Windows 7 but has Windows 10's pipes, which hangs Python's pools.
        self.start("winecfg", "/v", "win10").wait()
        system = self._prefix / "drive_c" / "windows" / "system32"
        if not (system / "bcryptprimitives.dll").exists():
            self._fill_gaps(system)

    def close(self) -> None:
        self._quietly(SERVER, "-k").wait()  # this prefix's programs only

    def start(self, *words: object) -> subprocess.Popen[bytes]:
        return self._quietly(WINE, *words)

    def run(self, *words: object, status: int = 0, **variables: str) -> str:
        """Returns what it printed. Python does not start there unless its streams are pipes."""
        done = subprocess.run(
            [WINE, *map(str, words)],
            cwd=self._work,
            env=self.environment | variables,
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_LONGEST_S,
        )
        if done.returncode != status:
            sys.exit(f"status {done.returncode}: {' '.join(done.args)}\n{done.stdout}{done.stderr}")
        return done.stdout

    def _quietly(self, *words: object) -> subprocess.Popen[bytes]:
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.Popen(map(str, words), cwd=self._work, env=self.environment, **streams)

    def _fetch_python(self) -> None:
        places = "-r", self._work / "conda", "-p", self.python.parent
        wanted = "-c", "conda-forge", "--platform", "win-64", f"python={PYTHON}"
        run("micromamba", "create", "-qy", *places, *wanted)
        # Pure packages such as pip land in Linux's place, which Wine would take for Lib.
        shutil.rmtree(self.python.parent / "lib", ignore_errors=True)

    def _fill_gaps(self, system: Path) -> None:
        """Wine 8 lacks crealf, which numpy needs, and ProcessPrng, which pydantic needs."""
        (system / "ucrtbase.dll").unlink()
        shutil.copy(self.python.parent / "ucrtbase.dll", system)
        with tempfile.TemporaryDirectory() as folder:
            exports, empty = Path(folder, "exports.def"), Path(folder, "empty.o")
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            run(ASSEMBLER, "-o", empty, os.devnull)
            run(LINKER, "--shared", "-e", 0, "-o", system / "bcryptprimitives.dll", empty, exports)
