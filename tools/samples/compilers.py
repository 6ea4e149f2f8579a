"""How a source is compiled: as it is with nvcc, and once ported for each platform."""

import re
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

# The limit is on CPU time, so that a busy machine gives the same figure.
LIMITED = ("sh", "-c", 'ulimit -t 240 && exec "$@"', "sh")
NVCC_OPTIONS = ("-w", "-gencode=arch=compute_80,code=compute_80", "--extended-lambda", "--expt-relaxed-constexpr")


class ToolError(Exception):
    """The measurement cannot be made."""


@dataclass(frozen=True)
class Source:
    """A file and the flags that change what it means. Paths start at the root of the samples."""

    path: str
    includes: list[str]
    macros: list[str]
    standard: str
    is_relocatable: bool

    @property
    def is_c(self) -> bool:
        return self.path.endswith(".c")

    def preprocessor_flags(self, tree: Path) -> list[str]:
        return [f"-I{tree / folder}" for folder in self.includes] + [f"-D{macro}" for macro in self.macros]

    def nvcc_arguments(self, tree: Path) -> list[str]:
        standard = [f"-std={self.standard}"] if self.standard else []
        relocatable = ["-rdc=true"] if self.is_relocatable else []
        return [*self.preprocessor_flags(tree), *standard, *relocatable, str(tree / self.path)]


def hip_version(sdk: Path) -> str:
    header = sdk / "include/hip/hip_version.h"
    numbers = re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR) (\d+)", header.read_text()) if header.is_file() else []
    if len(numbers) != 2:
        raise ToolError(f"{sdk} is not a HIP SDK: {header} gives no version")
    return ".".join(numbers)


@dataclass(frozen=True)
class Cuda:
    nvcc: Path

    def command(self, source: Source, tree: Path) -> list[str]:
        return [str(self.nvcc), *NVCC_OPTIONS, *source.nvcc_arguments(tree)]


@dataclass(frozen=True)
class Nvidia:
    hip: Path
    cuda: Cuda
    name = "NVIDIA"
    gpu = "compute_80"

    def command(self, source: Source, tree: Path) -> list[str]:
        nvcc, *arguments = self.cuda.command(source, tree)
        language = [] if source.is_c else ["-x", "cu"]
        # Debian's hipRAND still tests the macro's older name.
        platform = [f"-D__HIP_PLATFORM_{name}__" for name in ("NVIDIA", "NVCC")]
        return [nvcc, *language, *platform, *arguments, f"-I{self.hip}/include"]


@dataclass(frozen=True)
class Amd:
    hip: Path
    gpu: str
    is_additive: bool = False
    name = "AMD"

    def command(self, source: Source, tree: Path) -> list[str]:
        headers = tree / "cu2hip/include"
        generated = [f"-I{headers}", "-include", f"{headers}/cu2hip_prelude.h"] if self.is_additive else []
        common = ["-w", *generated, *source.preprocessor_flags(tree), str(tree / source.path)]
        if source.is_c:
            return [f"{self.hip}/llvm/bin/clang", "-D__HIP_PLATFORM_AMD__", f"-I{self.hip}/include", *common]
        command = [f"{self.hip}/llvm/bin/clang++", "-x", "hip", f"--offload-arch={self.gpu}", "-O1"]
        # HIP's libraries need C++17, which is Clang's default.
        if source.standard not in ("", "c++11", "c++14"):
            command.append(f"-std={source.standard}")
        if source.is_relocatable:
            command.append("-fgpu-rdc")
        return command + common


def first_error(compiler: Cuda | Nvidia | Amd, sources: Iterable[Source], tree: Path, folder: str) -> str:
    """Compiles in the program's folder until a source fails. An empty result means that none did."""
    with tempfile.TemporaryDirectory() as scratch:
        for source in sources:
            result = subprocess.run(
                [*LIMITED, *compiler.command(source, tree), "-c", "-o", f"{scratch}/source.o"],
                cwd=tree / folder,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                check=False,
            )
            if result.returncode in (126, 127):
                raise ToolError(f"cannot run the compiler: {result.stdout.strip()}")
            if result.returncode != 0:
                error = re.search(r"^.*\berror\b[^.\n]*:.*", result.stdout, re.MULTILINE)
                return error[0] if error else f"{source.path}: the compiler's exit status is {result.returncode}"
    return ""
