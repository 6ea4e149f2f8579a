#include "parse/read_ahead.h"

#include "parse/invocation.h"
#include "parse/toolkit.h"
#include "parse/warm_up.h"

#include <clang/Basic/TargetInfo.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>

namespace cu2hip {
namespace {

std::string pathOfLink(size_t number) { return fmt::format("{}{}", ReadAhead::mainFile.drop_back(), number); }

/// The parser looks one token ahead, so the semicolon lets it finish the declaration before.
std::string includeOfLink(size_t number) { return fmt::format(";\n#include \"{}\"\n", pathOfLink(number)); }

} // namespace

class ReadAhead::Chain : public llvm::vfs::InMemoryFileSystem {
public:
  explicit Chain(ReadAhead &owner) : owner(owner) {
    addLink(sourceThatWarmsUpLibrary(owner.tree.tasks()) + includeOfLink(1));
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

  void InclusionDirective(clang::SourceLocation, const clang::Token &, StringRef, bool, clang::CharSourceRange operand,
                          clang::OptionalFileEntryRef file, StringRef, StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    const clang::SourceManager &sources = owner.preprocessor->getSourceManager();
    if (const Place place = Locator(sources, owner.preprocessor->getLangOpts(), owner.environment.filesByIdentity)
                                .expansionOf(operand.getBegin()))
      owner.includesRead.emplace(place.file->id, place.span.begin + 1);
    const auto found = file ? owner.awaited.find(&file->getFileEntry()) : owner.awaited.end();
    if (!file || found == owner.awaited.end()) return;
    if (!owner.readsSeveralUnits)
      owner.preprocessor->getHeaderSearchInfo().getFileInfo(*file).isPragmaOnce = found->second;
    owner.awaited.erase(found);
  }

private:
  ReadAhead &owner;
};

ReadAhead::ReadAhead(const ParseEnvironment &environment, TaskTree &tree)
    : environment(environment), tree(tree), chain(llvm::makeIntrusiveRefCnt<Chain>(*this)) {}

bool ReadAhead::wasRight() const {
  return awaited.empty() && llvm::none_of(tree.tasks(), [&](const ParseTask *task) {
           return llvm::any_of(task->passedIncludes, [&](IncludePlace place) { return includesRead.contains(place); });
         });
}

void ReadAhead::attachTo(clang::CompilerInstance &compiler, std::function<void()> beforeFork) {
  preprocessor = &compiler.getPreprocessor();
  searchOptions = &compiler.getHeaderSearchOpts();
  prepareFork = std::move(beforeFork);
  preprocessor->addPPCallbacks(std::make_unique<Watcher>(*this));
}

void ReadAhead::passOverNextIncludeOf(const File &header) {
  const clang::OptionalFileEntryRef file = preprocessor->getFileManager().getOptionalFileRef(header.path.native());
  if (!file) return;
  clang::HeaderFileInfo &info = preprocessor->getHeaderSearchInfo().getFileInfo(*file);
  awaited.try_emplace(&file->getFileEntry(), static_cast<bool>(info.isPragmaOnce));
  info.isPragmaOnce = true;
}

/// No header has been searched for yet, so Clang remembers nothing of the old folders.
void ReadAhead::addFoldersOf(const Unit &unit) {
  clang::HeaderSearch &search = preprocessor->getHeaderSearchInfo();
  clang::HeaderSearchOptions &options = *searchOptions;
  auto place = llvm::find_if(options.UserEntries, [](const auto &entry) { return entry.Path == toolkitIncludeFolder; });
  for (const auto &[group, folder] : searchFoldersOf(environment, unit))
    place = options.UserEntries.emplace(place, folder, group, /*isFramework=*/false, /*ignoreSysRoot=*/true) + 1;
  clang::ApplyHeaderSearchOptions(search, options, preprocessor->getLangOpts(),
                                  preprocessor->getTargetInfo().getTriple());
}

std::string ReadAhead::writeNextLink() {
  const CodeBase &base = environment.base;
  if (depth == 0) loadCommonWords(*preprocessor, environment.vocabulary, tree.tasks());
  if (depth > 0)
    if (const std::optional<FileId> last = tree.task()->start[depth - 1].file) passOverNextIncludeOf(base.files[*last]);
  tree.descend(depth, prepareFork);
  const ParseTask *task = tree.task();
  if (!task) return "";
  if (depth == task->start.size() ||
      (tree.tasks().size() == 1 && task->start[depth].kind == StartStep::Kind::Include)) {
    readsSeveralUnits = tree.tasks().size() > 1;
    std::string units;
    for (const ParseTask *each : tree.tasks())
      units += fmt::format("#include \"{}\"\n", base.files[each->unit->file].path.native());
    return units;
  }
  const StartStep &step = task->start[depth++];
  if (step.kind != StartStep::Kind::Folders) return step.lines + includeOfLink(depth + 1);
  addFoldersOf(*task->unit);
  return sourceThatFindsHeaders(base, tree.tasks()) + includeOfLink(depth + 1);
}

} // namespace cu2hip
