"""Runs a command on a pseudo-terminal and prints what it showed, with CR and ESC spelled out."""

import os
import pty
import subprocess
import sys
from contextlib import suppress

ours, theirs = pty.openpty()
command = subprocess.Popen(sys.argv[1:], stdout=theirs, stderr=theirs)
os.close(theirs)
shown = b""
# Linux ends a terminal's output with EIO.
with suppress(OSError):
    while chunk := os.read(ours, 4096):
        shown += chunk
print(shown.decode().replace("\r\n", "\n").replace("\r", "<CR>").replace("\x1b", "<ESC>"))
sys.exit(command.wait())
