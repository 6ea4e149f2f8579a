"""The command line of bin/mappings."""

import argparse
import signal
import sys
from pathlib import Path

from .docs import render_pages, stale_pages, write_pages
from .sdks import SdkSet, ToolError, any_sdk, default_folder
from .tables import by_name, load_overlays, load_tables

ROOT = Path(__file__).resolve().parents[2]


def _run_prove(options: argparse.Namespace) -> int:
    # Imported here so that `docs` works without libclang.
    from .prove import prove

    tables = load_tables(options.tables)
    known = [table.library for table in tables]
    if unknown := set(options.libraries) - set(known):
        raise ToolError(f"no table for {', '.join(sorted(unknown))}; the libraries are {', '.join(known)}")
    libraries = options.libraries or known
    faults = prove(tables, SdkSet.load(options.sdk), libraries)
    entries = [entry for table in tables if table.library in libraries for entry in table.entries]
    marked = sum(entry.proof != "both" for entry in entries)
    print(*faults, f"{len(entries)} entries, {marked} marked as not fully provable, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


def _run_diff(options: argparse.Namespace) -> int:
    from .diff import differences

    for line in differences(any_sdk(options.old), any_sdk(options.new), by_name(load_tables(options.tables))):
        print(line)
    return 0


def _run_docs(options: argparse.Namespace) -> int:
    pages = render_pages(load_tables(options.tables), load_overlays(options.tables))
    if not options.check:
        write_pages(pages, options.output)
        return 0
    stale = stale_pages(pages, options.output)
    for path in stale:
        print(f"{path}: error: out of date; run bin/mappings docs")
    return 1 if stale else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="bin/mappings", description="Maintains the mapping tables.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--tables", type=Path, default=ROOT / "mappings", metavar="DIR", help="default: mappings/")

    prove = commands.add_parser("prove", parents=[common], help="check every entry against the SDKs")
    prove.add_argument("libraries", nargs="*", metavar="LIBRARY", help="default: all")
    prove.add_argument("--sdk", type=Path, default=default_folder(), metavar="DIR", help="what bin/get-sdks filled")
    prove.set_defaults(run=_run_prove)

    diff = commands.add_parser("diff", parents=[common], help="list what a CUDA or HIP release changes")
    diff.add_argument("old", type=Path, metavar="OLD", help="a CUDA toolkit or a ROCm installation")
    diff.add_argument("new", type=Path, metavar="NEW", help="a later release of the same")
    diff.set_defaults(run=_run_diff)

    docs = commands.add_parser("docs", parents=[common], help="write the API reference")
    docs.add_argument("--check", action="store_true", help="write nothing, and fail if a page is out of date")
    docs.add_argument("-o", "--output", type=Path, default=ROOT / "docs/api", metavar="DIR", help="default: docs/api/")
    docs.set_defaults(run=_run_docs)
    return parser


def main() -> int:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    options = _parser().parse_args()
    try:
        return int(options.run(options))
    except ModuleNotFoundError as error:
        print(f"error: {error}; bin/get-sdks installs it", file=sys.stderr)
    except (ToolError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
