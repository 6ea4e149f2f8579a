#include "cli/hipify_files.h"

#include "cli/console.h"
#include "driver/atomic_write.h"
#include "driver/cache_folder.h"
#include "driver/in_place.h"
#include "driver/named_output.h"
#include "source/scan.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Regex.h>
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

llvm::Error makeFolder(const fs::path &folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  return error ? failure("{}: cannot make the folder: {}", folder.string(), error.message()) : llvm::Error::success();
}

/// A build writes over its earlier results all the time, and those need no copy.
bool mayBeEarlierResult(StringRef bytes) { return bytes.empty() || llvm::Regex("hip[A-Z/]").match(bytes); }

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

llvm::Error HipifyFiles::addLocalHeaders(bool isRecursive) {
  const size_t named = sources.size();
  for (size_t next = 0; next < (isRecursive ? sources.size() : named); ++next) {
    const fs::path includer = sources[next].name;
    const DecodedText content = decode(sources[next].bytes).value_or(DecodedText());
    const Scan scan = scanText(content.text);
    for (const Include &include : scan.includes) {
      if (include.isAngled) continue;
      const StringRef written = scan.textOf(include.pathSpan);
      const fs::path name = includer.parent_path() / written.str();
      if (!isFile(name)) {
        printMessage("warning", fmt::format("{}: '{}' does not lie beside it, so it is not ported as a local header",
                                            includer.string(), written));
      } else if (!sourcePaths.contains(resolved(name)) && !isExcluded(resolved(name))) {
        if (llvm::Error error = add(name)) return error;
        sources.back().isLocalHeader = true;
      }
    }
  }
  return llvm::Error::success();
}

/// AMD's programs leave no file beside the source here, and scripts rely on that. So the copy goes to the cache.
llvm::Error HipifyFiles::keepOriginal(const fs::path &path, StringRef bytes) {
  if (arguments.has("no-backup")) return llvm::Error::success();
  const fs::path cache = CacheFolder::privateFolder("originals");
  fs::path copy = cache.empty() ? unusedBackupPath(path) : cache / path.relative_path();
  if (llvm::expectedToOptional(readBytes(copy)) != bytes) {
    if (isFile(copy)) copy = unusedBackupPath(copy);
    if (llvm::Error error = makeFolder(copy.parent_path())) return error;
    if (llvm::Error error = writeAtomically(copy, bytes, {path, /*isDurable=*/true, /*mustBeNew=*/true})) return error;
  }
  keptOriginals.push_back(copy);
  return llvm::Error::success();
}

llvm::Error HipifyFiles::keepAsPrehip(const HipifySource &source) const {
  const std::optional<std::string> original = llvm::expectedToOptional(readBytes(originalOf(source)));
  if (!original) return saveCopy(source, originalOf(source));
  if (source.result == source.bytes || *original == source.bytes) return llvm::Error::success();
  return saveCopy(source, unusedBackupPath(source.path));
}

llvm::Error HipifyFiles::writeInPlace(HipifySource &source) {
  if (llvm::expectedToOptional(readBytes(source.path)) != source.bytes)
    return failure("{}: changed while it was being ported, and is left as it is; run again", source.name);
  const bool changes = source.result != source.bytes;
  const bool leavesPrehip = tool == HipifyTool::Perl ? arguments.has("inplace") : arguments.has("prehip");
  if (leavesPrehip && !arguments.has("no-backup")) {
    if (llvm::Error error = keepAsPrehip(source)) return error;
  } else if (changes) {
    if (llvm::Error error = keepOriginal(source.path, source.bytes)) return error;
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
  if (llvm::Error error = makeFolder(*folder)) return error;
  return *folder / path.filename();
}

llvm::Error HipifyFiles::write(const fs::path &path, StringRef bytes) const {
  if (sourcePaths.contains(resolved(path)))
    return failure("{}: is an input; --inplace changes a file and keeps its original", path.string());
  return writeNamedOutput(path, bytes);
}

llvm::Error HipifyFiles::writeOutput(HipifySource &source, const fs::path &path) {
  // A script may name the input as its output.
  if (resolved(path) == source.path) return writeInPlace(source);
  if (const auto [earlier, isNew] = writers.try_emplace(path, source.name); !isNew && earlier->second != source.name)
    printMessage("warning", fmt::format("{}: the port of {} replaces that of {}", path.string(), source.name,
                                        std::exchange(earlier->second, source.name)));
  // `-o *.cu` names a source.
  if (!namesDescriptor(path) && !sourcePaths.contains(resolved(path)))
    if (const auto old = llvm::expectedToOptional(readBytes(path)); old && *old != source.result)
      if (!mayBeEarlierResult(*old))
        if (llvm::Error error = keepOriginal(resolved(path), *old)) return error;
  return write(path, source.result);
}

llvm::Error HipifyFiles::writeResult(HipifySource &source) {
  if (const std::optional<std::string> folder = arguments.value("temp-dir"); folder && arguments.has("save-temps")) {
    if (llvm::Error error = makeFolder(*folder)) return error;
    const fs::path copy = *folder / fs::path(source.name + ".hip").filename();
    if (llvm::Error error = write(copy, source.bytes)) return error;
  }
  if (arguments.has("no-output")) return llvm::Error::success();
  if (source.isLocalHeader) return writeOutput(source, source.name + ".hip");
  if (arguments.has("inplace")) return writeInPlace(source);
  const std::optional<std::string> named = arguments.value("o");
  if (named == "-" || (!named && tool == HipifyTool::Perl)) return writeStandardOutput(source.result);
  llvm::Expected<fs::path> path = named ? outputPath(*named, "") : outputPath(source.name, ".hip");
  return path ? writeOutput(source, *path) : path.takeError();
}

} // namespace cu2hip
