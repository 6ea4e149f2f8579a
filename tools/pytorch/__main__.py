"""Checks ports against PyTorch's headers and its own renaming. The first run unpacks them beside the SDKs."""

import argparse
import sys
import tempfile
from pathlib import Path

from mappings.sdks import ToolError, default_folder

from .builds import Builder
from .package import Pytorch, get_pytorch
from .renames import render

ROOT = Path(__file__).resolve().parents[2]
RENAMES = ROOT / "mappings/tools/pytorch-renames.yaml"
STEPS = {
    "nvcc": "--keep-cuda, with nvcc and no HIP",
    "renamed": "--keep-cuda, renamed by PyTorch, for AMD",
    "renamed-sources": "the same, where PyTorch leaves the support headers alone",
    "full": "a full port, for AMD",
}


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bin/check-pytorch", description=__doc__)
    parser.add_argument("--sdk", type=Path, default=default_folder(), help="the folder of bin/get-sdks")
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="port programs, and compile the results")
    build.add_argument("programs", nargs="*", type=Path, default=[ROOT / "examples/torch-extension"])
    build.add_argument("--cu2hip", type=Path, default=ROOT / "bin/cu2hip", help="the program to test")
    steps = "; ".join(f"{name}: {meaning}" for name, meaning in STEPS.items())
    build.add_argument("--step", action="append", choices=STEPS, help=f"run only this ({steps})")
    renames = commands.add_parser("renames", help="check the list of what PyTorch renames")
    renames.add_argument("--write", action="store_true", help="write the list anew")
    return parser.parse_args()


def _build(pytorch: Pytorch, arguments: argparse.Namespace) -> int:
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        builder = Builder(pytorch, arguments.sdk, arguments.cu2hip, Path(scratch).resolve())
        for program in arguments.programs:
            for name, step in builder.steps(program):
                if name not in (arguments.step or STEPS):
                    continue
                try:
                    step()
                    print(f"PASS {program.name}: {STEPS[name]}", flush=True)
                except ToolError as error:
                    print(f"FAIL {program.name}: {STEPS[name]}\n{error}", flush=True)
                    failures += 1
    return 1 if failures else 0


def _renames(pytorch: Pytorch, arguments: argparse.Namespace) -> int:
    text = render(pytorch, ROOT / "mappings", arguments.sdk / "amd-6.4/include")
    if arguments.write:
        RENAMES.write_text(text)
    elif text != RENAMES.read_text():
        print(f"{RENAMES}: error: out of date; pass --write")
        return 1
    return 0


def main() -> int:
    arguments = _parse_arguments()
    arguments.sdk = arguments.sdk.resolve()
    try:
        if not (arguments.sdk / "amd-6.4").is_dir():
            raise ToolError(f"{arguments.sdk} holds no SDKs; run bin/get-sdks")
        pytorch = get_pytorch(arguments.sdk / "pytorch")
        return _build(pytorch, arguments) if arguments.command == "build" else _renames(pytorch, arguments)
    except ToolError as error:
        print(f"check-pytorch: error: {error}", file=sys.stderr)
        return 2


sys.exit(main())
