"""Stops ports in place at random moments, and checks what they leave: interrupt.py CU2HIP SEED."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

tool, chance = sys.argv[1], random.Random(sys.argv[2])
OLD = "#include <cuda_runtime.h>\ncudaError_t status;\n" + "// Some length.\n" * 2000
NEW = OLD.replace("cuda_runtime", "hip/hip_runtime").replace("cudaError", "hipError")
tree = Path("tree").resolve()
command = [tool, "port", str(tree), "--in-place"]
sources = [tree / f"{index:02}.cu" for index in range(20)]


def survivors():
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if os.fsencode(tree) in (process / "cmdline").read_bytes().split(b"\0"):
                found.append(process)
        except OSError:
            continue
    return found


stopped = 0
for attempt in range(12):
    shutil.rmtree(tree, ignore_errors=True)
    tree.mkdir()
    for source in sources:
        source.write_text(OLD)
    cause = [signal.SIGINT, signal.SIGTERM, signal.SIGKILL][attempt % 3]
    # Without the cache the time goes to the workers, and with it to the writes.
    parses = attempt < 3
    port = subprocess.Popen(
        command + ["--no-cache"] * parses,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    awaited = Path(f"{chance.choice(sources[:10])}.cu2hip-backup")
    while not parses and not awaited.exists() and port.poll() is None:
        pass
    time.sleep(chance.random() * (0.5 if parses else 0.002))
    port.send_signal(cause)
    stopped += port.wait() == -cause

    deadline = time.monotonic() + 20
    while survivors():
        assert time.monotonic() < deadline, "a worker lives on"
    for source in sources:
        backup = Path(f"{source}.cu2hip-backup")
        assert source.read_text() == OLD or (source.read_text() == NEW and backup.read_text() == OLD), source
    assert cause == signal.SIGKILL or not list(tree.glob(".cu2hip-*.tmp")), f"{cause.name} left a temporary file"
    subprocess.run(command, stderr=subprocess.DEVNULL, check=True)
    assert all(source.read_text() == NEW for source in sources)
assert stopped >= 3
