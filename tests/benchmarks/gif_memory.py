"""The peak memory of `cloudcastle stability --picture` for a 4K GIF, on Linux."""

import os
import subprocess
import sys
import tempfile

print("| picture | peak MB | CPU seconds |\n| --- | --- | --- |")
with tempfile.TemporaryDirectory() as folder:
    for stack, size in ("falls", "800x500"), ("falls", "3840x2160"), ("cloud-castle", "3840x2160"):
        command = [sys.executable, "-m", "cloudcastle.game", "stability", stack, "--trials", "0"]
        command += ["--picture", f"{folder}/a.gif", "--size", size]
        _, _, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        print(f"| `{stack}`, {size} | {used.ru_maxrss / 1024:.0f} | {used.ru_utime:.1f} |")
