"""Runs one command, and measures it with all its child processes."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from samples.compilers import ToolError


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float
    """The peak resident size of the largest process."""
    worker_megabytes: float
    """The same among the children, as seen five times a second. It counts the pages shared with the parent."""


def _watch_children(parent: int, done: threading.Event, peaks: list[float]) -> None:
    while not done.wait(0.2):
        with suppress(OSError):
            for child in Path(f"/proc/{parent}/task/{parent}/children").read_text().split():
                lines = Path(f"/proc/{child}/status").read_text().splitlines()
                peaks += [int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM:")]


def measure(command: Sequence[str | Path], folder: Path, cache: Path, statuses: Sequence[int] = (0, 1)) -> Cost:
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    with tempfile.TemporaryFile() as log:
        start = time.monotonic()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=log)
        done, peaks = threading.Event(), [0.0]
        threading.Thread(target=_watch_children, args=(process.pid, done, peaks), daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - start
        done.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            log.seek(0)
            said = log.read()[-2000:].decode(errors="replace")
            raise ToolError(f"{command[0]} failed with exit status {process.returncode}:\n{said}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, max(peaks))


def median(costs: list[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.wall)[len(costs) // 2]


def total(costs: list[Cost]) -> Cost:
    """Of commands that ran one after another."""
    peak = max(cost.megabytes for cost in costs)
    return Cost(sum(cost.wall for cost in costs), sum(cost.cpu for cost in costs), peak, 0)
