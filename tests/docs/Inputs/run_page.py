"""run_page.py PAGE: runs the commands of the page's `console` blocks in one shell, and compares what they print.

In the page, `...` stands for any lines if it is alone, and otherwise for the rest of its line. A command may fail only
if `echo $?` follows it.
"""

import re
import subprocess
import sys
from pathlib import Path

SHOW_STATUS = "echo $?"
# Marks the end of a command's output, and leaves its status for the next one.
END_OF_COMMAND = r'status=$?; printf "\0%s\0" $status; (exit $status)'


def pattern_of(shown: str) -> str:
    def of_line(line: str) -> str:
        return r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(re.escape("..."), ".*") + r"\n"

    return "".join(map(of_line, shown.splitlines()))


def main() -> None:
    blocks = re.findall(r"^```console\n(.*?)^```", Path(sys.argv[1]).read_text(), re.MULTILINE | re.DOTALL)
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)
    commands = [command for command, _ in steps]
    script = "".join(f"{command}\n{END_OF_COMMAND}\n" for command in commands)
    shell = subprocess.run(["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    fields = shell.stdout.decode(errors="replace").split("\0")

    results = zip(steps, [*commands[1:], ""], fields[:-1:2], fields[1::2], strict=True)
    for (command, shown), following, printed, status in results:
        if status != "0" and following != SHOW_STATUS:
            sys.exit(f"$ {command}\nexits with {status}:\n{printed}")
        if not re.fullmatch(pattern_of(shown), printed):
            sys.exit(f"$ {command}\nThe page shows:\n{shown}But it prints:\n{printed}")
    print(f"{len(steps)} commands print what the page shows")


main()
