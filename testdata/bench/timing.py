"""Runs a program and measures it."""
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    cpu: float  # user plus system, in seconds
    wall: float
    mebibytes: float  # the peak resident size; Linux counts no less than this script's


def run(command: Command, data: Path, output: Path) -> Cost:
    """Runs the command from one file to another, and exits if it fails."""
    with data.open() as stdin, output.open("w") as stdout:
        start = time.monotonic()
        _, status, usage = os.wait4(subprocess.Popen(command, stdin=stdin, stdout=stdout).pid, 0)
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed on {data}")
    return Cost(usage.ru_utime + usage.ru_stime, time.monotonic() - start, usage.ru_maxrss / 1024)
