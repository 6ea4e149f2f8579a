#include "driver/named_output.h"

#include "driver/atomic_write.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

bool namesDescriptor(const fs::path &path) {
  return path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd";
}

llvm::Error writeNamedOutput(const fs::path &path, StringRef bytes) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!namesDescriptor(path) && !fs::is_other(status)) {
    const fs::path file = resolved(path);
    return writeAtomically(file, bytes, {isFile(file) ? std::optional(file) : std::nullopt});
  }
  llvm::raw_fd_ostream out(path.native(), error, llvm::sys::fs::OF_Append);
  if (!error) {
    out << bytes;
    out.close();
    error = out.error();
    out.clear_error();
  }
  return error ? failure("{}: cannot write: {}", path.string(), error.message()) : llvm::Error::success();
}

} // namespace cu2hip
