#include "base/files.h"

#include "base/encoding.h"
#include "base/largest_file.h"
#include "base/second_bytes.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {

namespace {

LargestFile largest;

} // namespace

const LargestFile &largestFileRead() { return largest; }

llvm::Expected<std::string> readBytes(const fs::path &path) {
  llvm::sys::fs::file_status status;
  if (const std::error_code error = llvm::sys::fs::status(path.native(), status))
    return failure("{}: cannot read: {}", shownPath(path), error.message());
  if (!is_regular_file(status)) return failure("{}: cannot read: not a regular file", shownPath(path));
  if (status.getSize() > largest.size) largest = {shownPath(path), status.getSize()};
  auto buffer = llvm::MemoryBuffer::getFile(path.string(), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer) return failure("{}: cannot read: {}", shownPath(path), buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

llvm::Expected<std::string> readText(const fs::path &path) {
  llvm::Expected<std::string> bytes = readBytes(path);
  if (!bytes) return bytes.takeError();
  std::optional<DecodedText> decoded = decode(*bytes);
  if (!decoded) return failure("{}: cannot read: not a text file", shownPath(path));
  return withoutFalseBackslashes(decoded->text);
}

fs::path resolved(const fs::path &path) {
  std::error_code error;
  const fs::path absolute = fs::absolute(path, error);
  fs::path result = fs::weakly_canonical(absolute, error);
  if (error) result = absolute.lexically_normal();
  return result.has_filename() ? result : result.parent_path();
}

bool isFile(const fs::path &path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool isFolder(const fs::path &path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isWithin(const fs::path &path, const fs::path &folder) {
  StringRef rest = path.native();
  return rest.consume_front(folder.native()) && (rest.empty() || rest.front() == '/' || folder == "/");
}

fs::path commonAncestor(const fs::path &first, const fs::path &second) {
  fs::path ancestor = first;
  while (!isWithin(second, ancestor) && ancestor.has_relative_path()) ancestor = ancestor.parent_path();
  return ancestor;
}

std::string shownPath(const fs::path &path) {
  std::error_code error;
  const fs::path here = fs::current_path(error);
  return error || !isWithin(path, here) ? path.string() : path.lexically_relative(here).string();
}

} // namespace cu2hip
