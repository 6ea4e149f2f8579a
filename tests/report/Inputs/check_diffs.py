"""Checks that each diff in a report turns the original file into the ported one, line numbers included.

check_diffs.py REPORT ORIGINAL-FOLDER PORTED-FOLDER
"""

import json
import re
import sys
from pathlib import Path

report, before, after = map(Path, sys.argv[1:])
page = report.read_text()
index, diffs = (re.search(rf'<script id="{name}"[^>]*>(.*?)</script>', page, re.S)[1] for name in ("index", "diffs"))


def lines_of(path):
    content = path.read_bytes()
    text = content.decode("utf-16" if content.startswith(b"\xff\xfe") else "utf-8-sig", "replace")
    return re.split(r"\r\n|\r|\n", re.sub(r"(\r\n|\r|\n)\Z", "", text).replace("\t", "    "))


changed = 0
for file, diff in zip(json.loads(index)["files"], diffs.split("\n")[:-1], strict=True):
    old, new = lines_of(before / file["path"]), lines_of(after / file["path"])
    rows = json.loads(diff)
    for _, old_line, new_line, _, *pieces in rows:
        for lines, number in ((old, old_line), (new, new_line)):
            assert not number or lines[number - 1] == "".join(pieces), (file["path"], number, pieces)
    removed, added = {row[1] for row in rows if row[0] == "-"}, {row[2] for row in rows if row[0] == "+"}
    kept = [line for number, line in enumerate(old, 1) if number not in removed]
    assert kept == [line for number, line in enumerate(new, 1) if number not in added], file["path"]
    changed += old != new
print(changed, "diffs agree")
