#include "emulator/compiler/installation.h"
#include "emulator/gpus.h"
#include "mapping/embedded.h"

#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

std::string shellQuoted(StringRef text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

/// The system's folders hold much else, which must not be found by way of ours.
bool isPartOfRocm(const fs::path &path, const Installation &installation) {
  static const llvm::Regex names("^(lib)?(amd|hip|hsa|miopen|rccl|roc|thrust)", llvm::Regex::IgnoreCase);
  return installation.hipRoot != "/usr" || names.match(path.filename().native());
}

/// CMake's packages are copied, since they find their libraries from where they really lie.
void mirror(const fs::path &part, const Installation &installation, std::error_code &error) {
  if (!isFolder(installation.hipRoot / part)) return;
  fs::create_directories(installation.folder / part, error);
  for (const fs::directory_entry &entry : fs::directory_iterator(installation.hipRoot / part, error)) {
    const fs::path name = entry.path().filename(), place = installation.folder / part / name;
    if (name == "cmake" || name == "x86_64-linux-gnu")
      mirror(part / name, installation, error);
    else if (!isPartOfRocm(name, installation) || fs::exists(place))
      continue;
    else if (part.filename() == "cmake")
      fs::copy(entry.path(), place, fs::copy_options::recursive, error);
    else
      fs::create_symlink(StringRef(name.native()).starts_with("libamdhip64.so") ? installation.runtimeLibrary()
                                                                                : entry.path(),
                         place, error);
    if (error) return;
  }
}

} // namespace

llvm::Error imitateRocm(const Installation &installation, const fs::path &cu2hip) {
  const std::string script =
      fmt::format("#!/bin/sh\ncu2hip={}\nrocm={}\nversion={}\ngpu=${{{}:-{}}}\n{}", shellQuoted(cu2hip.native()),
                  shellQuoted(installation.folder.native()), installation.version.text(), gpuVariable, defaultGpu,
                  embeddedFile("src/emulator/assets/rocm_program.sh"));
  std::error_code error;
  for (const char *name :
       {"bin/hipcc", "bin/hipconfig", "bin/amdclang", "bin/amdclang++", "bin/amdgpu-arch", "bin/offload-arch",
        "bin/rocm_agent_enumerator", "llvm/bin/clang", "llvm/bin/clang++", "llvm/bin/amdgpu-arch"}) {
    if (llvm::Error failed = writeFile(installation.folder / name, script)) return failed;
    fs::permissions(installation.folder / name, fs::perms::owner_exec, fs::perm_options::add, error);
  }
  fs::create_directory_symlink("../llvm", installation.folder / "lib/llvm", error);
  for (const char *part : {"include", "lib", "lib64", "share", ".info"})
    if (!error) mirror(part, installation, error);
  if (error) return failure("{}: {}", shownPath(installation.folder), error.message());
  return llvm::Error::success();
}

} // namespace cu2hip
