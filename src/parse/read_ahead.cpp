#include "parse/read_ahead.h"

#include "parse/toolkit.h"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

constexpr size_t fewestTasksToWarmUp = 8;

std::string pathOfLink(size_t number) { return fmt::format("{}{}", ReadAhead::mainFile.drop_back(), number); }

/// The parser looks one token ahead, so the semicolon lets it finish the declaration before.
std::string includeOfLink(size_t number) { return fmt::format(";\n#include \"{}\"\n", pathOfLink(number)); }

} // namespace

class ReadAhead::Chain : public llvm::vfs::InMemoryFileSystem {
public:
  explicit Chain(ReadAhead &owner) : owner(owner) {
    const bool warmsUp = owner.tree.size() >= fewestTasksToWarmUp;
    addLink((warmsUp ? fmt::format("#include \"{}/prelude/warm_up.h\"\n", toolkitFolder) : "") + includeOfLink(1));
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &path) override {
    if (path.str() == nextPath) addLink(owner.writeNextLink());
    return InMemoryFileSystem::openFileForRead(path);
  }

private:
  void addLink(StringRef text) {
    addFile(nextPath, 0, llvm::MemoryBuffer::getMemBufferCopy(text));
    nextPath = pathOfLink(++length);
  }

  ReadAhead &owner;
  size_t length = 0;
  std::string nextPath = pathOfLink(0);
};

class ReadAhead::Watcher : public clang::PPCallbacks {
public:
  explicit Watcher(ReadAhead &owner) : owner(owner) {}

  void InclusionDirective(clang::SourceLocation, const clang::Token &, StringRef, bool, clang::CharSourceRange,
                          clang::OptionalFileEntryRef file, StringRef, StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    const auto found = file ? owner.awaited.find(&file->getFileEntry()) : owner.awaited.end();
    if (!file || found == owner.awaited.end()) return;
    owner.preprocessor->getHeaderSearchInfo().getFileInfo(*file).isPragmaOnce = found->second;
    owner.awaited.erase(found);
  }

private:
  ReadAhead &owner;
};

ReadAhead::ReadAhead(const CodeBase &base, TaskTree &tree, StringRef setting)
    : base(base), tree(tree), chain(llvm::makeIntrusiveRefCnt<Chain>(*this)), history(setting) {}

void ReadAhead::attachTo(clang::Preprocessor &running, std::function<void()> beforeFork) {
  preprocessor = &running;
  prepareFork = std::move(beforeFork);
  running.addPPCallbacks(std::make_unique<Watcher>(*this));
}

void ReadAhead::passOverNextIncludeOf(const File &header) {
  const clang::OptionalFileEntryRef file = preprocessor->getFileManager().getOptionalFileRef(header.path.native());
  if (!file) return;
  clang::HeaderFileInfo &info = preprocessor->getHeaderSearchInfo().getFileInfo(*file);
  awaited.try_emplace(&file->getFileEntry(), static_cast<bool>(info.isPragmaOnce));
  info.isPragmaOnce = true;
}

std::string ReadAhead::writeNextLink() {
  const size_t depth = filled.size();
  if (depth > 0)
    if (const std::optional<FileId> last = tree.task()->start[depth - 1].file) passOverNextIncludeOf(base.files[*last]);
  filled.push_back({preprocessor->getSourceManager().getNextLocalOffset(), llvm::xxh3_64bits(history)});
  tree.descend(depth, prepareFork);
  const ParseTask *task = tree.task();
  if (!task) return "";
  if (depth == task->start.size()) return fmt::format("#include \"{}\"\n", base.files[task->unit->file].path.native());
  history += task->start[depth].operand;
  return fmt::format("#include {}\n{}", task->start[depth].operand, includeOfLink(depth + 2));
}

} // namespace cu2hip
