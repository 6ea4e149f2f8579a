"""The SDKs that bin/get-sdks unpacks, and how to compile against each."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CLANG = "clang++-19"

Version = tuple[int, ...]
Platform = Literal["cuda", "amd", "nvidia"]


class ToolError(Exception):
    """The job cannot be done; the message says why."""


def parse_version(text: str) -> Version:
    return tuple(int(part) for part in text.split(".")[:2])


def default_folder() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("CU2HIP_SDK_DIR") or cache / "cu2hip" / "sdk")


@dataclass(frozen=True)
class Sdk:
    """CUDA itself, or HIP on one of its two platforms."""

    platform: Platform
    version: Version
    root: Path
    includes: tuple[Path, ...]
    nvcc: Path | None = None

    def __str__(self) -> str:
        number = ".".join(map(str, self.version))
        return f"CUDA {number}" if self.platform == "cuda" else f"HIP {number} on {self.platform.upper()}"

    @property
    def clang(self) -> str:
        """HIP 6.4's headers do not compile with Clang 22, which is the one that HIP 7.2 comes with."""
        return "clang++-22" if self.platform == "amd" and self.version >= (7, 0) else CLANG

    def has_header(self, header: str) -> bool:
        """A path that ends in * asks for its folder."""
        return any((folder / header.removesuffix("*")).exists() for folder in self.includes)

    def relative(self, file: str) -> str | None:
        """The path by which a file of this SDK is included, or None for any other file."""
        path = os.path.normpath(file)
        inside = [path[len(str(folder)) + 1 :] for folder in self.includes if path.startswith(f"{folder}/")]
        return min(inside, key=len, default=None)

    def clang_flags(self) -> list[str]:
        """CUDA's headers are read as plain C++, because Clang's CUDA mode accepts only some releases."""
        includes = [f"-I{folder}" for folder in self.includes]
        if self.platform == "amd":
            target = ["-xhip", "--cuda-device-only", "--offload-arch=gfx90a", "-nogpulib", f"--rocm-path={self.root}"]
            return [*target, "-std=c++17", "-w", "-ferror-limit=0", "-fno-spell-checking", *includes]
        nvcc = {
            "__CUDACC__": 1,
            "__CUDA_ARCH__": 900,
            "__CUDA_ARCH_LIST__": 900,
            "__CUDACC_VER_MAJOR__": self.version[0],
            "__CUDACC_VER_MINOR__": self.version[1],
            "__CUDACC_VER_BUILD__": 0,
        }
        defines = [f"-D{name}={value}" for name, value in nvcc.items()]
        return ["-xc++", "-std=c++17", "-w", "-ferror-limit=0", "-fno-spell-checking", *defines, *includes]

    def check_command(self, source: Path) -> list[str]:
        """Runs the front end of the platform's real compiler, and reports every error."""
        if self.platform == "amd":
            return [self.clang, *self.clang_flags(), "-fsyntax-only", "-fno-caret-diagnostics", str(source)]
        # hipRAND 5.7 predates the platform macro's present name.
        platform = ["-D__HIP_PLATFORM_NVIDIA__", "-D__HIP_PLATFORM_NVCC__"]
        flags = ["--x=cu", "-std=c++17", "-w", "-arch=sm_90", "-ptx", "-Xcicc=--error_limit=1000000", "-o", os.devnull]
        return [str(self.nvcc), *flags, *platform, *(f"-I{folder}" for folder in self.includes), str(source)]


def _macro_number(header: Path, name: str) -> int:
    try:
        match = re.search(rf"define\s+{name}\s+(\d+)", header.read_text(errors="replace"))
    except OSError as error:
        raise ToolError(f"cannot read {header}: {error.strerror}; run bin/get-sdks") from error
    if not match:
        raise ToolError(f"{header} does not define {name}")
    return int(match[1])


def _hip_version(root: Path) -> Version:
    return tuple(_macro_number(root / "include/hip/hip_version.h", f"HIP_VERSION_{n}") for n in ("MAJOR", "MINOR"))


def cuda_sdk(root: Path, extra: Path | None = None) -> Sdk:
    root = root.resolve()
    include = next(root.glob("targets/*/include"), root / "include")
    number = _macro_number(include / "cuda.h", "CUDA_VERSION")
    folders = [include, include / "cccl", *([extra.resolve() / "include"] if extra else [])]
    return Sdk("cuda", (number // 1000, number % 1000 // 10), root, tuple(f for f in folders if f.is_dir()))


def amd_sdk(root: Path) -> Sdk:
    root = root.resolve()
    return Sdk("amd", _hip_version(root), root, (root / "include",))


def nvidia_sdk(root: Path, cuda: Sdk) -> Sdk:
    root = root.resolve()
    return Sdk("nvidia", _hip_version(root), root, (root / "include", *cuda.includes), cuda.root / "bin/nvcc")


def any_sdk(root: Path) -> Sdk:
    """A CUDA toolkit or a ROCm installation, whichever the folder holds."""
    return amd_sdk(root) if (root / "include/hip").is_dir() else cuda_sdk(root)


@dataclass(frozen=True)
class SdkSet:
    """What the proof runs against. Each tuple is oldest first."""

    cuda: tuple[Sdk, ...]
    amd: tuple[Sdk, ...]
    nvidia: Sdk

    @staticmethod
    def load(folder: Path) -> "SdkSet":
        cuda = tuple(cuda_sdk(folder / name, folder / "cuda-extra") for name in ("cuda", "cuda-13.0"))
        amd = tuple(amd_sdk(folder / name) for name in ("amd-5.7", "amd-6.4", "amd-7.2"))
        return SdkSet(cuda, amd, nvidia_sdk(folder / "nvidia", cuda[0]))
