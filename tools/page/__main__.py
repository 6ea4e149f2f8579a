"""Draws the manual's picture: the top of the report on NVIDIA's CUDA samples, which bin/get-sdks unpacks."""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from samples.options import CACHE, ROOT, path

from .chromium import Chromium

WIDTH = 1280
MARGIN = 12


def _draw(report: Path, picture: Path) -> None:
    with closing(Chromium()) as browser:
        browser.prefer("light")
        browser.resize(WIDTH, WIDTH)
        browser.open(report)
        bottom = browser.value("document.getElementById('work').getBoundingClientRect().bottom")
        browser.resize(WIDTH, round(bottom) + MARGIN)
        browser.screenshot(picture)


def main() -> int:
    parser = argparse.ArgumentParser("bin/draw-report", description=__doc__)
    add = parser.add_argument
    samples = Path(os.environ.get("CU2HIP_SDK_DIR") or CACHE / "sdk") / "samples"
    add("project", nargs="?", type=path, default=samples, help="another project to report on")
    add("--cu2hip", metavar="FILE", type=path, default=ROOT / "bin/cu2hip", help="the program that writes the report")
    add("-o", "--output", metavar="FILE", type=path, default=ROOT / "docs/images/report.png", help="the picture")
    options = parser.parse_args()
    if not options.project.exists():
        parser.error(f"there is no {options.project}; bin/get-sdks unpacks the samples")
    with tempfile.TemporaryDirectory(prefix="cu2hip-picture-") as scratch:
        report = Path(scratch) / "report.html"
        status = subprocess.run([options.cu2hip, "report", options.project, "-o", report], check=False).returncode
        if status == 0:
            _draw(report, options.output)
    return status


if __name__ == "__main__":
    sys.exit(main())
