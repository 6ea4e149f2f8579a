"""Runs the cu2hip steps of a CI snippet as its host would, and fails as the job would: run_snippet.py FILE."""

import json
import subprocess
import sys
from pathlib import Path

import yaml

snippet = yaml.safe_load(Path(sys.argv[1]).read_text())
if "jobs" in snippet:
    steps = snippet["jobs"]["check"]["steps"]
    commands = [(step["run"], "if" in step) for step in steps if step.get("run", "").startswith("cu2hip")]
    artifact = steps[-1]["with"]["sarif_file"]
else:
    commands = [(line, False) for line in snippet["cu2hip"]["script"]]
    artifact = snippet["cu2hip"]["artifacts"]["reports"]["codequality"]

has_failed = False
for command, runs_after_failure in commands:
    if runs_after_failure or not has_failed:
        has_failed |= subprocess.run(["bash", "-ec", command], check=False).returncode != 0
print("artifact:", json.dumps(json.loads(Path(artifact).read_text())))
sys.exit(has_failed)
