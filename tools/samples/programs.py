"""Finds the samples that nvcc compiles as they are."""

import hashlib
import os
import shlex
import subprocess
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from .compilers import Cuda, Source, first_error

SOURCE_SUFFIXES = {".c", ".cc", ".cpp", ".cu", ".cxx"}
RELOCATABLE_FLAGS = {"-dc", "--device-c", "-rdc=true", "--relocatable-device-code=true"}


@dataclass(frozen=True)
class Program:
    folder: str
    sources: list[Source]


def sample_folders(samples: Path) -> list[str]:
    return sorted(str(makefile.parent.relative_to(samples)) for makefile in samples.glob("Samples/*/*/Makefile"))


def matching(folders: list[str], pattern: str) -> list[str]:
    return [path for path in folders if fnmatchcase(path, pattern) or fnmatchcase(Path(path).name, pattern)]


def _values_of(flag: str, words: list[str]) -> list[str]:
    """What follows each use of the flag, in the same word or the next."""
    pairs = zip(words, [*words[1:], ""], strict=True)
    return list(dict.fromkeys(word.removeprefix(flag) or after for word, after in pairs if word.startswith(flag)))


def _sources_in(words: list[str], samples: Path, folder: str) -> list[Source]:
    def from_root(path: str) -> str:
        whole = (samples / folder / path).resolve()
        return str(whole.relative_to(samples) if whole.is_relative_to(samples) else whole)

    includes = [path for path in map(from_root, _values_of("-I", words)) if (samples / path).is_dir()]
    standards = [word.partition("=")[2] for word in words if word.lstrip("-").startswith("std=c++")]
    standard = standards[-1] if standards else ""
    files = [from_root(word) for word in words if Path(word).suffix in SOURCE_SUFFIXES]
    return [
        Source(file, includes, _values_of("-D", words), standard, not RELOCATABLE_FLAGS.isdisjoint(words))
        for file in files
        if (samples / file).is_file()
    ]


def read_program(samples: Path, folder: str) -> Program:
    """Takes the sources and their flags from the nvcc commands that the Makefile would run."""
    dry_run = ["make", "--dry-run", "--always-make", "--keep-going"]
    plan = subprocess.run(dry_run, cwd=samples / folder, capture_output=True, errors="replace", check=False).stdout
    sources: dict[str, Source] = {}
    for line in plan.replace("\\\n", " ").splitlines():
        if line.strip().partition(" ")[0].endswith("nvcc"):
            sources |= {source.path: source for source in _sources_in(shlex.split(line), samples, folder)}
    return Program(folder, list(sources.values()))


def compiles_as_it_is(program: Program, samples: Path, cuda: Cuda, cache: Path) -> bool:
    """The verdict is cached for as long as the commands, nvcc and the sources stay the same."""
    if not program.sources:
        return False
    files = [cuda.nvcc, *(samples / source.path for source in program.sources)]
    key = repr(
        ([cuda.command(source, samples) for source in program.sources], [file.stat().st_ctime for file in files])
    )
    verdict = cache / hashlib.sha256(key.encode()).hexdigest()
    if verdict.is_file():
        return not verdict.read_text()
    error = first_error(cuda, program.sources, samples, program.folder)
    # A time-out or a killed compiler says nothing about the program.
    if not error or "error" in error:
        cache.mkdir(parents=True, exist_ok=True)
        draft = verdict.with_suffix(f".{os.getpid()}")
        draft.write_text(error)
        draft.replace(verdict)
    return not error
