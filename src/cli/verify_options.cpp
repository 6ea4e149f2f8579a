#include "cli/verify_options.h"

#include "verify/switches.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr Option options[] = {
    {"platform", 0, "amd|nvidia|both", "What to compile for (default: HIP_PLATFORM, or amd)"},
    {"arch", 0, "NAME,...", "GPU architectures, as in gfx942,sm_90 (default: the database's, or gfx90a and sm_80)"},
    {"rocm-path", 0, "DIR", "Where ROCm is (default: ROCM_PATH, HIP_PATH, hipcc's, /opt/rocm or /usr)"},
    {"amd-compiler", 0, "PROGRAM", "The clang++ or hipcc to compile for AMD with"},
    {"device-libs", 0, "DIR", "AMD's device bitcode, if the compiler does not find it"},
    {"amd-flags", 0, "FLAGS", "More flags for AMD's compiler, passed on as they are"},
    {"nvcc", 0, "PROGRAM", "The nvcc to compile for NVIDIA with (default: CUDA_PATH's, or the one on PATH)"},
    {"nvidia-hip-path", 0, "DIR", "Where HIP for NVIDIA is, if not with ROCm"},
    {"nvcc-flags", 0, "FLAGS", "More flags for nvcc, passed on as they are"},
    {"time-limit", 0, "SECONDS", "How long one file may take to compile (default: 600)"},
    {"verbose", 0, "", "Show each compiler command, and all that it prints"},
};

fs::path folderOf(const Arguments &arguments, StringRef name) {
  return arguments.has(name) ? resolved(*arguments.value(name)) : fs::path();
}

} // namespace

ToolchainChoice amdToolchainChoice(const Arguments &arguments) {
  return {Vendor::Amd, arguments.value("amd-compiler").value_or(""), folderOf(arguments, "rocm-path"),
          folderOf(arguments, "device-libs")};
}

llvm::ArrayRef<Option> toolchainOptions() { return options; }

llvm::Expected<VerifyOptions> readVerifyOptions(const Arguments &arguments) {
  const char *usual = std::getenv("HIP_PLATFORM");
  const std::string platform = arguments.value("platform").value_or(StringRef(usual) == "nvidia" ? "nvidia" : "amd");
  if (!llvm::is_contained({"amd", "nvidia", "both"}, StringRef(platform)))
    return failure("--platform: '{}' is not 'amd', 'nvidia' or 'both'", platform);

  ToolchainChoice amd = amdToolchainChoice(arguments);
  ToolchainChoice nvidia{Vendor::Nvidia, arguments.value("nvcc").value_or(""),
                         folderOf(arguments, arguments.has("nvidia-hip-path") ? "nvidia-hip-path" : "rocm-path")};
  for (const auto &[name, value] : arguments.options) {
    if (name == "amd-flags") llvm::append_range(amd.flags, splitCommandLine(value));
    if (name == "nvcc-flags") llvm::append_range(nvidia.flags, splitCommandLine(value));
    if (name != "arch") continue;
    for (const StringRef architecture : llvm::split(value, ',')) {
      const bool isAmd = isAmdArchitecture(architecture);
      if (!isAmd && !isNvidiaArchitecture(architecture))
        return failure("--arch: '{}' is not a GPU architecture such as gfx90a or sm_80", architecture);
      if (platform == (isAmd ? "nvidia" : "amd"))
        return failure("--arch: '{}' needs --platform {} or both", architecture, isAmd ? "amd" : "nvidia");
      (isAmd ? amd : nvidia).architectures.push_back(architecture.str());
    }
  }

  VerifyOptions result{{}, {}, arguments.has("verbose")};
  if (platform != "nvidia") result.choices.push_back(std::move(amd));
  if (platform != "amd") result.choices.push_back(std::move(nvidia));
  const std::optional<std::string> limit = arguments.value("time-limit");
  if (limit && (StringRef(*limit).getAsInteger(10, result.seconds.emplace()) || result.seconds == 0U))
    return failure("--time-limit: '{}' is not a number of seconds above zero", *limit);
  return result;
}

} // namespace cu2hip
