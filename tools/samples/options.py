"""The options that the measurements on the samples share."""

import argparse
import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cu2hip"


def path(text: str) -> Path:
    return Path(text).resolve()


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def common_parser(program: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(program, description=description)
    add = parser.add_argument
    sdk = os.environ.get("CU2HIP_SDK_DIR") or str(CACHE / "sdk")
    add("--match", metavar="GLOB", default="*", help="only the samples whose name or folder matches, as in 'matrix*'")
    add("-j", "--jobs", metavar="N", type=positive, default=os.cpu_count() or 1, help="run N programs at a time")
    add("--sdk", metavar="DIR", type=path, default=sdk, help="the folder that bin/get-sdks has filled")
    add("--cu2hip", metavar="FILE", type=path, default=ROOT / "bin/cu2hip", help="the program to measure")
    add("-o", "--output", metavar="DIR", type=path, help="keep the ported trees here")
    add("--additive", action="store_true", help="port in the additive style; NVIDIA then builds without HIP")
    return parser
