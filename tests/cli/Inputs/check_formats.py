"""Checks that the formats agree, and that their fixes give the port: check_formats.py JSON SARIF GITLAB PORTED."""

import json
import sys
from pathlib import Path

plain, sarif, gitlab = (json.loads(Path(name).read_text()) for name in sys.argv[1:4])
(run,) = sarif["runs"]
findings, results = plain["findings"], run["results"]
assert (plain["version"], sarif["version"]) == (1, "2.1.0")
assert plain["summary"] == {"errors": len(findings), "warnings": 0, "notes": 0}
assert len({finding["fingerprint"] for finding in findings}) == len(findings) == 6

source = Path(findings[0]["path"])
characters = source.read_text().splitlines(keepends=True)
raw = source.read_bytes().splitlines(keepends=True)
by_character, by_byte = [], []
for finding, result, issue in zip(findings, results, gitlab, strict=True):
    rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert finding["rule"] == result["ruleId"] == rule["id"] == issue["check_name"]
    assert rule["shortDescription"]["text"].endswith(".") and rule["help"]["markdown"]
    assert finding["fingerprint"] == result["partialFingerprints"]["cu2hip/v1"] == issue["fingerprint"]
    region = result["locations"][0]["physicalLocation"]["region"]
    assert finding["line"] == region["startLine"] == issue["location"]["lines"]["begin"]
    line = finding["line"] - 1
    assert raw[line][finding["column"] - 1 :].decode() == characters[line][region["startColumn"] - 1 :]

    for fix in finding["fix"]:
        by_byte.append((fix["line"], fix["column"], fix["endColumn"], fix["text"].encode()))
    for fix in result["fixes"][0]["artifactChanges"][0]["replacements"]:
        gone = fix["deletedRegion"]
        by_character.append((gone["startLine"], gone["startColumn"], gone["endColumn"], fix["insertedContent"]["text"]))

for lines, edits in (characters, by_character), (raw, by_byte):
    for line, begin, end, text in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][: begin - 1] + text + lines[line - 1][end - 1 :]
assert "".join(characters) == b"".join(raw).decode() == (Path(sys.argv[4]) / source.name).read_text()
