#include "driver/cache_folder.h"

#include "driver/atomic_write.h"

#include <llvm/Support/CachePruning.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

#include <sys/stat.h>
#include <unistd.h>

namespace cu2hip {

std::string hashOf(StringRef bytes) {
  const llvm::XXH128_hash_t hash = llvm::xxh3_128bits({bytes.bytes_begin(), bytes.bytes_end()});
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

fs::path CacheFolder::privateFolder(StringRef name) {
  llvm::SmallString<128> cache;
  if (!llvm::sys::path::cache_directory(cache)) return {};
  fs::path path = fs::path(cache.str().str()) / "cu2hip" / name.str();
  if (llvm::sys::fs::create_directories(path.native(), true, llvm::sys::fs::owner_all)) return {};
  // Whoever can write here decides what the port writes, and whoever can read here sees pieces of the source.
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || status.st_uid != geteuid()) return {};
  if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0 && chmod(path.c_str(), status.st_mode & S_IRWXU) != 0) return {};
  return path;
}

// LLVM prunes only the files that have this prefix.
fs::path CacheFolder::pathOf(StringRef key) const { return folder / ("llvmcache-" + key.str()); }

std::optional<CacheFolder::Entry> CacheFolder::read(StringRef key) const {
  if (!isUsable() || !isFile(pathOf(key))) return std::nullopt;
  auto file = llvm::MemoryBuffer::getFile(pathOf(key).native(), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file) return std::nullopt;
  const StringRef seal = (*file)->getBuffer().take_back(key.size() + hashOf("").size());
  const StringRef bytes = (*file)->getBuffer().drop_back(seal.size());
  if (seal != key.str() + hashOf(bytes)) return std::nullopt;
  return Entry{std::move(*file), bytes};
}

void CacheFolder::write(StringRef key, StringRef bytes) const {
  if (isUsable()) llvm::consumeError(writeAtomically(pathOf(key), (bytes + key + hashOf(bytes)).str(), {}));
}

void CacheFolder::prune() const {
  if (!isUsable()) return;
  llvm::CachePruningPolicy policy;
  policy.Interval = std::chrono::minutes(1);
  policy.Expiration = std::chrono::days(30);
  policy.MaxSizeBytes = maxBytes;
  policy.MaxSizePercentageOfAvailableSpace = 0;
  llvm::pruneCache(folder.native(), policy);
}

void CacheFolder::remove(StringRef key) const {
  std::error_code ignored;
  if (isUsable()) fs::remove(pathOf(key), ignored);
}

} // namespace cu2hip
