#include "emulator/compiler/installation.h"

#include "base/json.h"
#include "driver/atomic_write.h"
#include "driver/cache_folder.h"
#include "mapping/embedded.h"
#include "verify/compile.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Process.h>
#include <llvm/TargetParser/Host.h>

namespace cu2hip {
namespace {

/// It is written last, so a folder that has it is complete.
constexpr const char *recordName = "toolchain.json";
constexpr int recordVersion = 1;

llvm::Expected<Installation> readInstallation(const fs::path &folder) {
  llvm::Expected<llvm::json::Value> record = readJson(folder / recordName);
  if (!record) return record.takeError();
  const llvm::json::Object *const fields = record->getAsObject();
  if (!fields || fields->getInteger("version") != recordVersion)
    return failure("{}: is not this release's; remove its folder", shownPath(folder / recordName));
  const auto path = [&](StringRef name) { return fs::path(llvm::fromHex(fields->getString(name).value_or(""))); };
  return Installation{folder,
                      path("clang"),
                      path("clangHeaders"),
                      path("hipRoot"),
                      path("deviceLibraries"),
                      HipVersion::parse(fields->getString("hip").value_or("")).value_or(HipVersion())};
}

llvm::Error writeRecord(const Installation &installation) {
  // A path need not be UTF-8.
  const auto path = [](const fs::path &value) { return llvm::toHex(value.native()); };
  const llvm::json::Value record = llvm::json::Object{{"version", recordVersion},
                                                      {"hip", installation.version.text()},
                                                      {"clang", path(installation.clang)},
                                                      {"clangHeaders", path(installation.clangHeaders)},
                                                      {"hipRoot", path(installation.hipRoot)},
                                                      {"deviceLibraries", path(installation.deviceLibraries)}};
  return writeFile(installation.folder / recordName, llvm::formatv("{0}\n", record).str());
}

/// Whatever would make the folder's content differ.
std::string keyOf(llvm::ArrayRef<Toolchain> candidates, const fs::path &cu2hip) {
  const ToolchainChoice &first = candidates.front().choice;
  std::string all =
      fmt::format("{}\n{}\n{}\n{}\n", cu2hip.native(), first.hipRoot.native(), first.deviceLibraries.native(),
                  llvm::expectedToOptional(readBytes(first.hipRoot / "include/hip/hip_version.h")).value_or(""));
  for (const Toolchain &candidate : candidates) {
    std::error_code ignored;
    const auto changed = fs::last_write_time(candidate.choice.compiler, ignored).time_since_epoch().count();
    all += fmt::format("{} {}\n", candidate.choice.compiler, changed);
  }
  for (const EmbeddedFile &file : embeddedFiles())
    if (file.path.starts_with("src/emulator/")) all += file.content;
  return hashOf(all).substr(0, 16);
}

llvm::Error build(Installation &installation, const ToolchainChoice &choice, const fs::path &cu2hip) {
  llvm::Expected<Toolchain> toolchain = workingToolchain(choice, {});
  if (!toolchain) return toolchain.takeError();
  installation.version = toolchain->version;
  installation.hipRoot = toolchain->choice.hipRoot;
  installation.deviceLibraries = toolchain->choice.deviceLibraries;
  installation.clang = toolchain->choice.compiler;
  llvm::Expected<std::vector<std::string>> said = outputsOf({{installation.clang, "-print-resource-dir"}});
  if (!said) return said.takeError();
  // hipcc may print a warning first.
  const StringRef lines = StringRef(said->front()).rtrim();
  const fs::path resources = lines.substr(lines.rfind('\n') + 1).str();
  installation.clangHeaders = resolved(resources / "include");
  // hipcc hands its arguments to a shell, and adds flags that our steps must not have.
  if (StringRef(installation.clang.filename().native()).starts_with("hipcc"))
    installation.clang = (resources / "../../../bin/clang++").lexically_normal();

  if (llvm::Error error = buildRuntimeLibrary(installation)) return error;
  if (llvm::Error error = imitateRocm(installation, cu2hip)) return error;
  return writeRecord(installation);
}

} // namespace

Words Installation::compiler() const {
  Words words{clang, "-Qunused-arguments", "-D__HIP_PLATFORM_AMD__"};
  if (!deviceLibraries.empty()) words.push_back("--rocm-device-lib-path=" + deviceLibraries.string());
  // Naming the system's own folder would hide Debian's device libraries, and break the C++ library's #include_next.
  if (hipRoot != "/usr")
    words.insert(words.end(), {"--rocm-path=" + hipRoot.string(), "-isystem", hipRoot / "include"});
  return words;
}

llvm::Expected<std::vector<std::string>> outputsOf(llvm::ArrayRef<Words> commands) {
  std::vector<ProcessResult> results(commands.size());
  const auto prepare = [&](size_t index, const fs::path &) -> llvm::Expected<Words> { return commands[index]; };
  const auto receive = [&](size_t index, const fs::path &, ProcessResult result) {
    results[index] = std::move(result);
  };
  if (llvm::Error error = runProcesses(commands.size(), {static_cast<unsigned>(commands.size())}, prepare, receive))
    return error;
  std::vector<std::string> outputs;
  for (const auto &[command, result] : llvm::zip(commands, results)) {
    if (!result.failure.empty())
      return failure("cannot set up the emulator: {} {}:\n{}", command.front(), result.failure, result.output);
    outputs.push_back(result.output);
  }
  return outputs;
}

llvm::Error writeFile(const fs::path &path, StringRef content) {
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  return writeAtomically(path, content, {});
}

llvm::Expected<Installation> installationFor(const ToolchainChoice &choice,
                                             llvm::function_ref<void(StringRef)> announce) {
  if (!StringRef(llvm::sys::getProcessTriple()).starts_with("x86_64"))
    return failure("the emulator needs an x86-64 processor");
  if (const std::optional<std::string> named = llvm::sys::Process::GetEnv(installationVariable))
    return readInstallation(*named);

  llvm::Expected<std::vector<Toolchain>> candidates = findToolchains(choice);
  if (!candidates) return candidates.takeError();
  const Toolchain &first = candidates->front();
  if (first.version < oldestHip)
    return failure("the emulator needs HIP {} or later, and {} has {}; {}", oldestHip.text(),
                   shownPath(first.choice.hipRoot), first.version.text(), adviceFor(Vendor::Amd));
  const fs::path cache = CacheFolder::privateFolder("emulator");
  if (cache.empty()) return failure("the emulator needs a cache folder of your own; set XDG_CACHE_HOME to one");
  const fs::path cu2hip = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  Installation installation{cache / keyOf(*candidates, cu2hip)};
  if (isFile(installation.folder / recordName)) return readInstallation(installation.folder);

  // A parallel build starts many compilers at once, and one of them does the work.
  std::error_code error;
  llvm::raw_fd_ostream lockFile(installation.folder.native() + ".lock", error);
  if (error) return failure("{}: {}", shownPath(cache), error.message());
  llvm::Expected<llvm::sys::fs::FileLocker> lock = lockFile.lock();
  if (!lock) return lock.takeError();
  if (!isFile(installation.folder / recordName)) {
    announce(fmt::format("building the emulator's runtime library for HIP {}, once", first.version.text()));
    fs::remove_all(installation.folder, error);
    if (llvm::Error failed = build(installation, choice, cu2hip)) return failed;
  }
  return readInstallation(installation.folder);
}

} // namespace cu2hip
