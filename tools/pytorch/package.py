"""PyTorch's headers and its renaming, from Debian's packages."""

import getpass
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mappings.sdks import ToolError

SUITE = "forky"
PACKAGES = ("libtorch-dev", "python3-torch", "pybind11-dev")
GPU_FOLDERS = ("c10/cuda", "ATen/cuda")
# Debian builds PyTorch for the CPU, so it lacks what a GPU build generates. Its ROCm lacks hipBLASLt.
STUBS = {
    "cuda/c10/cuda/impl/cuda_cmake_macros.h": "",
    "rocm/c10/hip/impl/hip_cmake_macros.h": "",
    "rocm/hipblaslt/hipblaslt.h": "#pragma once\ntypedef void *hipblasLtHandle_t;\n",
}
# The module keeps its results in a global, so each run gets a process. The arguments are those of CUDAExtension.
_RENAME = """
import os, sys
from hipify.hipify_python import hipify
folder, scope, *files = sys.argv[1:]
results = hipify(project_directory=folder, output_directory=folder, includes=[os.path.join(folder, "*")],
                 ignores=["*/cu2hip/*"] if scope == "sources" else [], extra_files=files, show_progress=False,
                 is_pytorch_extension=True, hipify_extra_files_only=True)
for file in files:
    print("result", results[file].hipified_path or file)
"""


def run(command: list[str], folder: Path | None = None) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    except OSError as error:
        raise ToolError(f"cannot run {command[0]}: {error}") from error
    if done.returncode != 0:
        raise ToolError(f"{command[0]} ended with status {done.returncode}:\n{done.stderr[:4000]}")
    return done.stdout


def _debian_mirror() -> str:
    if mirror := os.environ.get("CU2HIP_DEBIAN_MIRROR"):
        return mirror
    for address in run(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).split():
        if address.rstrip("/").endswith("/debian"):
            return address
    raise ToolError("apt's settings name no Debian mirror; set CU2HIP_DEBIAN_MIRROR to one")


def _unpack(work: Path) -> Path:
    """The packages' /usr, through a private apt state that leaves the system's alone."""
    for folder in ("lists/partial", "cache/archives/partial"):
        (work / folder).mkdir(parents=True)
    keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (work / "sources.list").write_text(f"deb [arch=amd64 signed-by={keyring}] {_debian_mirror()} {SUITE} main\n")
    settings = {
        "APT::Sandbox::User": getpass.getuser(),
        "Dir::Etc::SourceList": work / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": work / "lists",
        "Dir::State::status": os.devnull,
        "Dir::Cache": work / "cache",
        "Acquire::Languages": "none",
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
    run([*apt, "update"])
    run([*apt, "download", *PACKAGES], work)
    for package in work.glob("*.deb"):
        run(["dpkg-deb", "-x", str(package), str(work / "root")])
    return work / "root/usr"


@dataclass(frozen=True)
class Pytorch:
    """`include` holds the headers; `cuda` and `rocm` hold what a build for that platform adds."""

    root: Path

    @property
    def version(self) -> str:
        return (self.root / "version").read_text()

    def include_flags(self, platform: str) -> list[str]:
        folders = (platform, "include", "include/torch/csrc/api/include")
        return [f"-I{self.root / folder}" for folder in folders]

    def rename(self, folder: Path, files: list[Path], visits_support: bool = True) -> list[Path]:
        """Runs PyTorch's renaming on files in the folder, and returns the files that a build would compile."""
        scope = "all" if visits_support else "sources"
        output = run([sys.executable, "-c", _RENAME, str(folder), scope, *map(str, files)], self.root)
        return [Path(line.removeprefix("result ")) for line in output.splitlines() if line.startswith("result ")]

    def _make_rocm_headers(self) -> None:
        for folder in GPU_FOLDERS:
            shutil.copytree(self.root / "include" / folder, self.root / "rocm" / folder)
        self.rename(self.root / "rocm", sorted(path for path in (self.root / "rocm").rglob("*") if path.is_file()))
        # A port that still includes a CUDA path must not compile.
        for folder in GPU_FOLDERS:
            shutil.rmtree(self.root / "rocm" / folder)
            (self.root / "cuda" / folder).parent.mkdir(parents=True)
            (self.root / "include" / folder).rename(self.root / "cuda" / folder)


def get_pytorch(root: Path) -> Pytorch:
    pytorch = Pytorch(root)
    if (root / "version").exists():
        return pytorch
    if root.exists():
        raise ToolError(f"{root} is incomplete, or was not made by this script; remove it")
    print(f"unpacking {', '.join(PACKAGES)} from Debian {SUITE} into {root}", file=sys.stderr)
    root.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        usr, draft = _unpack(Path(scratch)), Pytorch(Path(scratch) / "draft")
        draft.root.mkdir()
        (usr / "include").rename(draft.root / "include")
        (usr / "lib/python3/dist-packages/torch/utils/hipify").rename(draft.root / "hipify")
        draft._make_rocm_headers()
        for name, text in STUBS.items():
            (draft.root / name).parent.mkdir(parents=True, exist_ok=True)
            (draft.root / name).write_text(text)
        package = next(Path(scratch).glob("python3-torch_*.deb"))
        (draft.root / "version").write_text(package.name.split("_")[1].split("+")[0])
        draft.root.rename(root)
    return pytorch
