"""Ports programs, and compiles the results as PyTorch's build of an extension would."""

import shutil
import sysconfig
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from mappings.sdks import CLANG

from .package import Pytorch, run

Step = tuple[str, Callable[[], None]]

NVCC_FLAGS = (
    "-D__CUDA_NO_HALF_OPERATORS__",
    "-D__CUDA_NO_HALF_CONVERSIONS__",
    "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
    "-D__CUDA_NO_HALF2_OPERATORS__",
    "--expt-relaxed-constexpr",
)
ROCM_FLAGS = ("-D__HIP_PLATFORM_AMD__=1", "-DUSE_ROCM=1", "-DHIPBLAS_V2")
HIPCC_FLAGS = (
    "-DCUDA_HAS_FP16=1",
    "-D__HIP_NO_HALF_OPERATORS__=1",
    "-D__HIP_NO_HALF_CONVERSIONS__=1",
    "-DHIP_ENABLE_WARP_SYNC_BUILTINS=1",
)


@dataclass(frozen=True)
class Builder:
    pytorch: Pytorch
    sdk: Path
    cu2hip: Path
    scratch: Path

    def _port(self, program: Path, *options: str) -> list[Path]:
        shutil.rmtree(self.scratch / "port", ignore_errors=True)
        run([str(self.cu2hip), "port", str(program), "-o", str(self.scratch / "port"), *options])
        return sorted(path for path in (self.scratch / "port").rglob("*") if path.suffix in (".cu", ".cpp"))

    def _compile(self, source: Path, platform: str) -> None:
        amd = self.sdk / "amd-6.4"
        if source.suffix == ".cpp":
            toolkit = self.sdk / "cuda/targets/x86_64-linux" if platform == "cuda" else amd
            command = ["g++", "-fsyntax-only", f"-I{toolkit}/include"]
        elif platform == "cuda":
            command = [str(self.sdk / "cuda/bin/nvcc"), "-arch=sm_80", *NVCC_FLAGS, "-c"]
        else:
            libraries = f"--rocm-device-lib-path={self.sdk}/device-libs"
            command = [CLANG, "-xhip", f"--rocm-path={amd}", libraries, "--offload-arch=gfx90a", *HIPCC_FLAGS, "-c"]
        command += ROCM_FLAGS if platform == "rocm" else ()
        command += [*self.pytorch.include_flags(platform), f"-I{sysconfig.get_path('include')}"]
        run([*command, "-std=c++20", "-w", "-DTORCH_EXTENSION_NAME=ported", str(source), "-o", f"{self.scratch}/out.o"])

    def kept_for_nvidia(self, program: Path) -> None:
        for source in self._port(program, "--keep-cuda"):
            self._compile(source, "cuda")

    def kept_for_amd(self, program: Path, visits_support: bool) -> None:
        sources = self._port(program, "--keep-cuda")
        for source in self.pytorch.rename(self.scratch / "port", sources, visits_support):
            self._compile(source, "rocm")

    def full_for_amd(self, program: Path) -> None:
        """The build renames a full port too, but the port must not need that."""
        for source in self._port(program):
            self._compile(source, "rocm")

    def steps(self, program: Path) -> Iterator[Step]:
        yield "nvcc", partial(self.kept_for_nvidia, program)
        yield "renamed", partial(self.kept_for_amd, program, True)
        yield "renamed-sources", partial(self.kept_for_amd, program, False)
        yield "full", partial(self.full_for_amd, program)
