"""Where a bundle starts. It needs no library, as a library may be what fails."""

import ctypes
import io
import multiprocessing
import os
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

_CHECK_FAILED, _INTERRUPTED = 1, 130
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000
_MAC_ALERT = (
    'on run said\ndisplay alert "Cloudcastle" message (item 1 of said) as critical\nend run'
)
_MOST_SHOWN = 600  # characters


def play() -> None:
    multiprocessing.freeze_support()
    from cloudcastle.game.cli import main

    main()


def play_without_a_console() -> None:
    """What would have been said on standard error goes to a log and a message box."""
    said = sys.stderr = io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    try:
        play()
    except SystemExit as stop:
        if stop.code not in (None, 0, _CHECK_FAILED, _INTERRUPTED):
            report(said.getvalue())
        raise
    except Exception:
        report(said.getvalue() + traceback.format_exc())
        sys.exit(2)


def report(details: str) -> None:
    cause = (details.strip().splitlines() or ["The cause is not known."])[-1]
    words = ["Cloudcastle could not run.", cause.removeprefix("cloudcastle: ")[:_MOST_SHOWN]]
    if log := write_log(details):
        words.append(f"The details are in {log}")
    show("\n\n".join(words))


def write_log(details: str) -> Path | None:
    usual = Path(os.environ.get("LOCALAPPDATA", "~/Library/Application Support"), "cloudcastle")
    home = Path(os.environ.get("CLOUDCASTLE_HOME") or usual).expanduser()
    for log in (home / "logs" / "start.log", Path(tempfile.gettempdir(), "cloudcastle-start.log")):
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            log.write_text(details, encoding="utf-8", errors="backslashreplace")
            return log
    return None


def show(words: str) -> None:
    if sys.platform == "darwin":
        subprocess.run(["/usr/bin/osascript", "-e", _MAC_ALERT, words], check=False)
    else:
        ctypes.windll.user32.MessageBoxW(None, words, "Cloudcastle", _ERROR_ICON_IN_FRONT)


def has_no_console() -> bool:
    """On a Mac, the Finder and the Dock start a program through launchd, which is process 1."""
    return os.getppid() == 1 if sys.platform == "darwin" else sys.stderr is None


if __name__ == "__main__":
    if has_no_console():
        play_without_a_console()
    else:
        play()
