#include "verify/toolchain.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <unistd.h>

namespace cu2hip {
namespace {

constexpr const char *versionHeader = "include/hip/hip_version.h";
constexpr const char *nvidiaHeader = "include/hip/nvidia_detail/nvidia_hip_runtime.h";
constexpr unsigned newestClang = 40, oldestClang = 15;

fs::path fromEnvironment(const char *variable) {
  const char *value = std::getenv(variable);
  return value && *value ? resolved(value) : fs::path();
}

bool isProgram(const fs::path &path) { return path.is_absolute() && isFile(path) && access(path.c_str(), X_OK) == 0; }

/// A relative folder in PATH is passed over: it could be the tree's own.
fs::path onPath(StringRef name) {
  const char *folders = std::getenv("PATH");
  for (const StringRef folder : llvm::split(folders ? folders : "", ':'))
    if (fs::path program = fs::path(folder.str()) / name.str(); isProgram(program)) return program;
  return {};
}

/// Its own name is kept, since a compiler may act on the name that it is called by.
fs::path namedProgram(const std::string &name) {
  const fs::path path = name;
  if (!path.has_parent_path()) return onPath(name);
  const fs::path program = resolved(path.parent_path()) / path.filename();
  return isProgram(program) ? program : fs::path();
}

/// The HIP installation that a program is part of.
fs::path installationOf(const fs::path &program) {
  if (program.empty()) return {};
  for (fs::path folder = resolved(program).parent_path(); folder.has_relative_path(); folder = folder.parent_path())
    if (isFile(folder / versionHeader)) return folder;
  return {};
}

llvm::Expected<fs::path> findHip(const ToolchainChoice &choice, const fs::path &compiler) {
  const bool isAmd = choice.vendor == Vendor::Amd;
  const char *header = isAmd ? versionHeader : nvidiaHeader;
  const auto lacks = [&](StringRef namer, const fs::path &root) {
    return failure("{} names {}, which has no {}", namer, shownPath(root), header);
  };
  if (!choice.hipRoot.empty()) {
    if (isFile(choice.hipRoot / header)) return choice.hipRoot;
    return lacks("the command line", choice.hipRoot);
  }
  std::vector variables{"ROCM_PATH", "HIP_PATH"};
  if (!isAmd) std::ranges::reverse(variables);
  std::erase_if(variables, [](const char *variable) { return fromEnvironment(variable).empty(); });
  for (const char *variable : variables)
    if (isFile(fromEnvironment(variable) / header)) return fromEnvironment(variable);
  if (!variables.empty()) return lacks(variables.front(), fromEnvironment(variables.front()));

  for (const fs::path &root : {installationOf(compiler), installationOf(onPath("hipcc")), {"/opt/rocm"}, {"/usr"}})
    if (!root.empty() && isFile(root / header)) return root;
  return failure("found no HIP headers");
}

HipVersion versionOf(const fs::path &root) {
  const std::string text = llvm::expectedToOptional(readText(root / versionHeader)).value_or("");
  const auto number = [&](StringRef macro) {
    return StringRef(text).split(macro).second.ltrim().take_while(llvm::isDigit);
  };
  return HipVersion::parse(fmt::format("{}.{}", number("HIP_VERSION_MAJOR"), number("HIP_VERSION_MINOR")))
      .value_or(HipVersion());
}

std::vector<fs::path> amdCompilers(const fs::path &root) {
  if (const fs::path folder = fromEnvironment("HIP_CLANG_PATH"); !folder.empty()) return {folder / "clang++"};
  // A ROCm that has its own compiler is judged by that one alone.
  for (const char *name : {"lib/llvm/bin/clang++", "llvm/bin/clang++", "bin/amdclang++"})
    if (isProgram(root / name)) return {root / name};
  std::vector compilers{root / "bin/hipcc", onPath("hipcc"), onPath("amdclang++"), onPath("clang++")};
  for (unsigned version = newestClang; version >= oldestClang; --version)
    compilers.push_back(onPath(fmt::format("clang++-{}", version)));
  return compilers;
}

std::vector<fs::path> nvidiaCompilers() {
  for (const char *variable : {"CUDA_PATH", "CUDA_HOME"})
    if (const fs::path root = fromEnvironment(variable); !root.empty()) return {root / "bin/nvcc"};
  return {onPath("nvcc"), "/usr/local/cuda/bin/nvcc"};
}

/// Empty where Clang finds them by itself, or nothing can.
fs::path findDeviceLibraries(const fs::path &root) {
  for (const char *variable : {"HIP_DEVICE_LIB_PATH", "DEVICE_LIB_PATH"})
    if (fs::path folder = fromEnvironment(variable); !folder.empty()) return folder;
  const fs::path inConda = root / "lib/amdgcn/bitcode";
  return isFolder(inConda) ? inConda : fs::path();
}

} // namespace

StringRef nameOf(Vendor vendor) { return vendor == Vendor::Amd ? "AMD" : "NVIDIA"; }

StringRef adviceFor(Vendor vendor) {
  if (vendor == Vendor::Amd)
    return "install ROCm (AMD's package rocm-hip-sdk, or Debian's hipcc), or say where it is with ROCM_PATH, or with "
           "--rocm-path, --amd-compiler and --device-libs";
  return "install a CUDA toolkit that your HIP supports and HIP's NVIDIA headers (AMD's package hip-dev), or say where "
         "they are with CUDA_PATH and HIP_PATH, or with --nvcc and --nvidia-hip-path";
}

llvm::Expected<std::vector<Toolchain>> findToolchains(const ToolchainChoice &choice) {
  const bool isAmd = choice.vendor == Vendor::Amd;
  const auto missing = [&](const std::string &cause) {
    return failure("cannot compile for {}: {}; {}", nameOf(choice.vendor), cause,
                   choice.isPlainCuda ? "install a CUDA toolkit, or say where it is with CUDA_PATH or --nvcc"
                                      : adviceFor(choice.vendor));
  };
  const fs::path named = choice.compiler.empty() ? fs::path() : namedProgram(choice.compiler);
  if (!choice.compiler.empty() && named.empty())
    return missing(fmt::format("there is no program '{}'", choice.compiler));
  llvm::Expected<fs::path> root = choice.isPlainCuda ? fs::path() : findHip(choice, named);
  if (!root) return missing(llvm::toString(root.takeError()));

  Toolchain toolchain{choice, versionOf(*root), {}};
  toolchain.choice.hipRoot = *root;
  if (isAmd && choice.deviceLibraries.empty()) toolchain.choice.deviceLibraries = findDeviceLibraries(*root);
  const std::vector<fs::path> compilers = !named.empty() ? std::vector{named}
                                          : isAmd        ? amdCompilers(*root)
                                                         : nvidiaCompilers();
  std::vector<Toolchain> found;
  std::vector<fs::path> seen;
  for (const fs::path &compiler : compilers) {
    if (!isProgram(compiler) || llvm::is_contained(seen, resolved(compiler))) continue;
    seen.push_back(resolved(compiler));
    found.emplace_back(toolchain).choice.compiler = compiler.string();
  }
  if (!found.empty()) return found;
  if (compilers.size() == 1) return missing(fmt::format("there is no program '{}'", shownPath(compilers.front())));
  return missing(isAmd ? "found neither hipcc nor clang++" : "found no nvcc");
}

} // namespace cu2hip
