#include "driver/atomic_write.h"

#include "base/held_signals.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cu2hip {
namespace {

std::error_code fill(int descriptor, StringRef bytes, const WriteOptions &options) {
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  out << bytes;
  const std::error_code error = out.error();
  out.clear_error();
  if (error) return error;
  if (struct stat model{}; options.modeOf && stat(options.modeOf->c_str(), &model) == 0) {
    // Only root may give a file away, and that failing is no loss.
    std::ignore = fchown(descriptor, model.st_uid, model.st_gid);
    if (fchmod(descriptor, model.st_mode & ALLPERMS) != 0) return llvm::errnoAsErrorCode();
  }
  return options.isDurable && fsync(descriptor) != 0 ? llvm::errnoAsErrorCode() : std::error_code();
}

std::error_code moveIntoPlace(const std::string &temporary, const fs::path &path, bool mustBeNew) {
  if (mustBeNew) {
    if (renameat2(AT_FDCWD, temporary.c_str(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) == 0) return {};
    // Some file systems cannot refuse; the caller has already looked.
    if (errno != EINVAL && errno != ENOSYS) return llvm::errnoAsErrorCode();
  }
  return llvm::sys::fs::rename(temporary, path.string());
}

} // namespace

llvm::Error writeAtomically(const fs::path &path, StringRef bytes, const WriteOptions &options) {
  const auto fail = [&](StringRef cause) { return failure("{}: cannot write: {}", shownPath(path), cause); };
  const HeldSignals signals;
  // LLVM's TempFile would take a '%' in the folder's name for a placeholder.
  std::string temporary;
  int descriptor = -1;
  for (unsigned attempt = 0;; ++attempt) {
    temporary = (path.parent_path() / fmt::format(".cu2hip-{}-{}.tmp", getpid(), attempt)).string();
    descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                      options.modeOf || options.isPrivate ? 0600 : 0666);
    if (descriptor >= 0) break;
    if (errno != EEXIST) return fail(llvm::sys::StrError());
  }
  std::error_code error = fill(descriptor, bytes, options);
  if (close(descriptor) != 0 && !error) error = llvm::errnoAsErrorCode();
  if (!error) error = moveIntoPlace(temporary, path, options.mustBeNew);
  if (error) unlink(temporary.c_str());
  return error ? fail(error.message()) : llvm::Error::success();
}

} // namespace cu2hip
