import os
import platform
import re
import shutil
from pathlib import Path

import lit.formats

config.name = "cu2hip"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test", ".cu", ".hip", ".cpp"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = f"{config.project_root}/tests"
config.test_exec_root = f"{config.build_root}/tests"
config.environment["PATH"] = os.pathsep.join([config.llvm_tools, os.environ["PATH"]])
config.environment["XDG_CACHE_HOME"] = f"{config.build_root}/tests/cache"
config.environment["LC_ALL"] = "C.UTF-8"
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
sdk = Path(os.environ.get("CU2HIP_SDK_DIR") or cache / "cu2hip/sdk")
rocm = Path(os.environ.get("ROCM_PATH") or "/opt/rocm")
config.environment["CU2HIP_SDK_DIR"] = str(sdk)


def hip_version(root):
    """The X.Y that an SDK's own headers state, or None where there is no SDK."""
    header = root / "include/hip/hip_version.h"
    if not header.is_file():
        return None
    text = header.read_text()
    return ".".join(re.search(rf"#define HIP_VERSION_{part} (\d+)", text)[1] for part in ("MAJOR", "MINOR"))


def unpacked_amd(name, compiler="clang++-19", device_libraries="device-libs"):
    root = sdk / name
    if not (hip_version(root) and shutil.which(compiler)):
        return None, None
    return f"{compiler} -x hip --rocm-path={root} --rocm-device-lib-path={sdk / device_libraries}", hip_version(root)


def installed_amd():
    compiler = rocm / "llvm/bin/clang++"
    if not (hip_version(rocm) and compiler.exists()):
        return None, None
    return f"{compiler} -x hip --rocm-path={rocm}", hip_version(rocm)


def nvidia():
    nvcc = sdk / "cuda/bin/nvcc"
    if not (hip_version(sdk / "nvidia") and nvcc.exists()):
        return None, None
    macros = "-D__HIP_PLATFORM_NVIDIA__ -D__HIP_PLATFORM_NVCC__"
    return f"{nvcc} -x cu -arch=sm_80 {macros} -I{sdk}/nvidia/include", hip_version(sdk / "nvidia")


amd = unpacked_amd("amd-7.2", "clang++-22", "amd-7.2/amdgcn/bitcode")
# A name comes before those that it starts with, because lit substitutes in order.
compilers = {
    "amd57": unpacked_amd("amd-5.7"),
    "amd64": unpacked_amd("amd-6.4"),
    "amd": amd if amd[0] else installed_amd(),
    "nvidia": nvidia(),
}
for name, (command, version) in compilers.items():
    if command:
        config.available_features.add(f"sdk-{name}")
        config.substitutions += [(f"%hip_version_{name}", version), (f"%{name}", command)]
    else:
        lit_config.note(f"no SDK for '{name}' in {sdk}: the tests that need it are skipped")
if (sdk / "cuda-13.0/bin/nvcc").exists():
    config.available_features.add("sdk-cuda13")
    config.substitutions.append(("%cuda13", f"{sdk}/cuda-13.0/bin/nvcc -x cu -arch=sm_90 -I{sdk}/cuda-extra/include"))


def linking_environments():
    """For each platform, a command prefix under which hipcc and CMake find that platform's SDK and link."""
    linkable, cuda = sdk / "rocm", sdk / "cuda"
    if not ((linkable / "bin/hipcc").exists() and (sdk / "cmake/bin/cmake").exists()):
        return {}
    found = {"amd": f'env PATH={sdk}/cmake/bin:{linkable}/bin:"$PATH" ROCM_PATH={linkable} HIP_PLATFORM=amd'}
    if compilers["nvidia"][0]:
        found["nvidia"] = (
            f'env PATH={sdk}/cmake/bin:{linkable}/bin:{cuda}/bin:"$PATH" ROCM_PATH={sdk}/nvidia '
            f"HIP_PATH={sdk}/nvidia CUDA_PATH={cuda} HIP_PLATFORM=nvidia"
        )
    return found


for name, prefix in linking_environments().items():
    config.available_features.add(f"link-{name}")
    config.substitutions.append((f"%with_{name}", prefix))
if (sdk / "rocm/llvm/bin/clang++").exists() and platform.machine() == "x86_64":
    config.available_features.add("emulator")
# The emulator reads bitcode that is no newer than cu2hip's own LLVM.
emulated = sdk / ("amd-7.2" if config.llvm_version >= 22 and amd[0] else "rocm")
config.environment["EMULATED_ROCM"] = str(emulated)
if (sdk / "hipify/bin/hipify-clang").exists() and (sdk / "cuda").exists() and shutil.which("clang-22"):
    config.available_features.add("hipify")
# Root reads any file, unless it gives that right up.
unprivileged = "setpriv --bounding-set -dac_override,-dac_read_search" if os.geteuid() == 0 else "env"
config.substitutions.append(("%unprivileged", unprivileged))
if config.is_sanitized:
    config.available_features.add("sanitized")
    # A report in a worker only becomes a warning, and one in the parent a usual exit status, so bin/test reads them.
    for variable in ("ASAN_OPTIONS", "UBSAN_OPTIONS"):
        config.environment[variable] = f"log_path={config.test_exec_root}/sanitizer-report"
    # LLVM's inline allocator poisons memory that Clang's library, built without ASan, then hands out.
    config.environment["ASAN_OPTIONS"] += ":allow_user_poisoning=0"

tool = f"{config.build_root}/bin/cu2hip"
config.environment["CU2HIP"] = tool
for name in ("amd", "amd64", "nvidia"):
    command, version = compilers[name]
    config.environment[f"{name.upper()}_COMPILER"] = command or ""
    config.environment[f"{name.upper()}_HIP_VERSION"] = version or ""

# The support headers include each other by name, as they stand in a ported tree.
support = Path(config.test_exec_root) / "support"
shutil.rmtree(support, ignore_errors=True)
support.mkdir(parents=True)
for header in Path(config.project_root).glob("support/*/*.h"):
    shutil.copy(header, support)
config.environment["SUPPORT_HEADERS"] = str(support)

config.substitutions += [
    ("%flat_support", str(support)),
    ("%check_port", f"{config.test_source_root}/Inputs/check-port %s %t"),
    ("%run_port", f"{config.test_source_root}/Inputs/run-port %s %t"),
    ("%run", f"{tool} run --rocm-path $EMULATED_ROCM"),
    ("%emulate", f"{tool} emulate --rocm-path $EMULATED_ROCM"),
    ("%hipcc", f"env ROCM_PATH=$EMULATED_ROCM {tool} hipcc"),
    ("%check_builds", f"{config.test_source_root}/Inputs/check-builds"),
    ("%unit_tests", f"{config.build_root}/bin/cu2hip-unit-tests"),
    ("%cu2hip", tool),
    ("%root", config.project_root),
    ("%python", "/usr/bin/python3"),
    ("%cxx", config.host_cxx),
    ("%sdk", str(sdk)),
]
