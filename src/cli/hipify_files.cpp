#include "cli/hipify_files.h"

#include "cli/console.h"
#include "driver/atomic_write.h"
#include "driver/in_place.h"
#include "driver/named_output.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Signals.h>

namespace cu2hip {
namespace {

fs::path originalOf(const HipifySource &source) { return source.name + ".prehip"; }

fs::path unusedBackupPath(const fs::path &path) {
  std::error_code ignored;
  for (unsigned number = 0;; ++number) {
    fs::path backup = fmt::format("{}{}{}", path.string(), backupSuffix, number ? fmt::format(".{}", number) : "");
    if (!fs::exists(fs::symlink_status(backup, ignored))) return backup;
  }
}

llvm::Error replace(const fs::path &path, StringRef bytes) {
  return writeAtomically(path, bytes, {path, /*isDurable=*/true});
}

llvm::Error saveCopy(const HipifySource &source, const fs::path &copy) {
  return writeAtomically(resolved(copy), source.bytes, {source.path, /*isDurable=*/true, /*mustBeNew=*/true});
}

/// hipify-perl ports FILE.prehip where there is one. The file is set back to it, so that its includers see it so too.
llvm::Error startFromOriginal(HipifySource &source) {
  if (!isFile(originalOf(source))) return llvm::Error::success();
  llvm::Expected<std::string> original = readBytes(originalOf(source));
  if (!original || *original == source.bytes) return original.takeError();
  const fs::path copy = unusedBackupPath(source.path);
  if (llvm::Error error = saveCopy(source, copy)) return error;
  source.displaced = copy;
  source.bytes = std::move(*original);
  return replace(source.path, source.bytes);
}

} // namespace

HipifyFiles::~HipifyFiles() {
  std::error_code ignored;
  for (const HipifySource &source : sources)
    if (!source.displaced.empty()) fs::rename(source.displaced, source.path, ignored);
  for (const fs::path &path : temporaries) fs::remove(path, ignored);
}

bool HipifyFiles::isExcluded(const fs::path &path) const {
  const auto names = [&](StringRef option, const fs::path &wanted) {
    return llvm::any_of(itemsOf(arguments, option), [&](const std::string &item) { return resolved(item) == wanted; });
  };
  const auto covers = [&](StringRef option) {
    return llvm::any_of(arguments.options, [&](const auto &given) {
      return given.first == option && isWithin(path, resolved(given.second));
    });
  };
  return names("exclude-files", path) || names("exclude-dirs", path.parent_path()) ||
         (covers("exclude-path") && !covers("include-path"));
}

/// A pipe can be read only once, and the parser needs a file.
llvm::Error HipifyFiles::copyStream(HipifySource &source) {
  if (arguments.has("inplace")) return failure("{}: not a regular file, so it cannot be ported in place", source.name);
  const auto stream = llvm::MemoryBuffer::getFileAsStream(source.name);
  if (!stream) return failure("{}: cannot read: {}", source.name, stream.getError().message());
  llvm::SmallString<128> copy;
  if (const std::error_code error = llvm::sys::fs::createTemporaryFile("cu2hip-input", "cu", copy))
    return failure("{}: cannot make a temporary copy: {}", source.name, error.message());
  source.path = temporaries.emplace_back(resolved(copy.str().str()));
  llvm::sys::RemoveFileOnSignal(source.path.native());
  source.bytes = (*stream)->getBuffer();
  return writeAtomically(source.path, source.bytes, {source.path});
}

llvm::Error HipifyFiles::add(const std::string &name) {
  HipifySource source{.name = name, .path = resolved(name)};
  const bool isSkippedFolder = tool == HipifyTool::Perl && isFolder(name);
  if (isSkippedFolder || isExcluded(source.path)) {
    printMessage("", fmt::format("{}: {}, and is skipped", name, isSkippedFolder ? "is a folder" : "is excluded"));
    return llvm::Error::success();
  }
  std::error_code ignored;
  if (llvm::Error error = fs::is_fifo(name, ignored) ? copyStream(source) : readBytes(name).moveInto(source.bytes))
    return error;
  const bool isInPlace = arguments.has("inplace") && !arguments.has("no-output");
  if (!sourcePaths.insert(source.path).second && isInPlace) return llvm::Error::success();
  if (isInPlace && tool == HipifyTool::Perl)
    if (llvm::Error error = startFromOriginal(source)) return error;
  source.result = source.bytes;
  sources.push_back(std::move(source));
  return llvm::Error::success();
}

llvm::Error HipifyFiles::writeInPlace(HipifySource &source) const {
  if (llvm::expectedToOptional(readBytes(source.path)) != source.bytes)
    return failure("{}: changed while it was being ported, and is left as it is; run again", source.name);
  const bool changes = source.result != source.bytes;
  if (!arguments.has("no-backup")) {
    const std::optional<std::string> original = llvm::expectedToOptional(readBytes(originalOf(source)));
    if (!original || (changes && *original != source.bytes))
      if (llvm::Error error = saveCopy(source, original ? unusedBackupPath(source.path) : originalOf(source)))
        return error;
  }
  if (changes)
    if (llvm::Error error = replace(source.path, source.result)) return error;

  const fs::path displaced = std::exchange(source.displaced, {});
  if (displaced.empty()) return llvm::Error::success();
  std::error_code ignored;
  if (llvm::expectedToOptional(readBytes(displaced)) == source.result)
    fs::remove(displaced, ignored);
  else
    printMessage("warning", fmt::format("{}: ported again from {}; what it held is kept as {}", source.name,
                                        originalOf(source).string(), shownPath(displaced)));
  return llvm::Error::success();
}

llvm::Expected<fs::path> HipifyFiles::outputPath(const fs::path &name, StringRef suffix) const {
  const fs::path path = name.string() + suffix.str();
  const std::optional<std::string> folder = arguments.value("o-dir");
  if (!folder) return path;
  std::error_code error;
  fs::create_directories(*folder, error);
  if (error) return failure("{}: cannot make the folder: {}", *folder, error.message());
  return *folder / path.filename();
}

llvm::Error HipifyFiles::write(const fs::path &path, StringRef bytes) const {
  if (sourcePaths.contains(resolved(path)))
    return failure("{}: is an input; --inplace changes a file and keeps its original", path.string());
  return writeNamedOutput(path, bytes);
}

llvm::Error HipifyFiles::writeResult(HipifySource &source) {
  if (arguments.has("no-output")) return llvm::Error::success();
  const std::optional<std::string> named = arguments.value("o");
  if (arguments.has("inplace")) return writeInPlace(source);
  if (named == "-" || (!named && tool == HipifyTool::Perl)) return writeStandardOutput(source.result);
  llvm::Expected<fs::path> path = named ? outputPath(*named, "") : outputPath(source.name, ".hip");
  if (!path) return path.takeError();
  // A script may name the input as its output.
  if (resolved(*path) == source.path) return writeInPlace(source);
  if (const auto [earlier, isNew] = writers.try_emplace(*path, source.name); !isNew && earlier->second != source.name)
    printMessage("warning", fmt::format("{}: the port of {} replaces that of {}", path->string(), source.name,
                                        std::exchange(earlier->second, source.name)));
  return write(*path, source.result);
}

} // namespace cu2hip
