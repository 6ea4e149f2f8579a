"""Checks that a reader of the first JSON findings can read the second: same_findings.py RELEASED TODAY."""

import json
import sys
from pathlib import Path

released, today = (json.loads(Path(name).read_text()) for name in sys.argv[1:3])
assert today["version"] == released["version"] == 1
assert released.keys() <= today.keys() and released["summary"].keys() <= today["summary"].keys()
by_fingerprint = {finding["fingerprint"]: finding for finding in today["findings"]}
for old in released["findings"]:
    new = by_fingerprint[old["fingerprint"]]
    assert all(type(new[key]) is type(value) for key, value in old.items()), old
    assert all(new[key] == old[key] for key in ("path", "line", "column", "severity", "rule", "source", "fix")), old
