#include "parse/project_file_system.h"

#include "base/second_bytes.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

namespace vfs = llvm::vfs;

/// Gives a template's placeholders the value 1, and of its switches turns on those for the GPU.
void fillTemplate(const Scan &scan, llvm::function_ref<void(Span, std::string)> overwrite) {
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (scan.is(id, "@") && scan.isWord(id + 1) && scan.is(id + 2, "@")) overwrite(scan.spanOf({id, id + 3}), "1");
    if (scan.is(id, "$") && scan.is(id + 1, tok::l_brace) && scan.is(id + 3, tok::r_brace))
      overwrite(scan.spanOf({id, id + 4}), "1");
  }
  for (const Directive &line : scan.directives) {
    if (!line.name.starts_with("cmakedefine")) continue;
    const StringRef name = scan.spelling(line.operands().begin);
    if (line.name == "cmakedefine" && (name.contains("CUDA") || name.contains("GPU")))
      overwrite(scan[line.tokens.begin + 1].span, "define");
    else
      overwrite(scan.spanOf(line.tokens), "");
  }
}

class DecodedFile : public vfs::File {
public:
  DecodedFile(vfs::Status status, const cu2hip::File &file) : fileStatus(std::move(status)), file(file) {}

  llvm::ErrorOr<vfs::Status> status() override { return fileStatus; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine &name, int64_t, bool, bool) override {
    return llvm::MemoryBuffer::getMemBufferCopy(textForClang(file), name);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status fileStatus;
  const cu2hip::File &file;
};

/// Hard links are one file to the system, but each is ported by itself. All but the first get an identity of ours.
llvm::sys::fs::UniqueID identityOfLink(const File &file) { return {std::numeric_limits<uint64_t>::max(), file.id}; }

class ProjectFileSystem : public vfs::ProxyFileSystem {
public:
  explicit ProjectFileSystem(const CodeBase &base)
      : ProxyFileSystem(vfs::createPhysicalFileSystem().release()), files(indexByIdentity(base)) {
    for (const File &file : base.files)
      if (files.contains(identityOfLink(file))) furtherLinks[file.path.native()] = &file;
  }

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine &path) override {
    llvm::ErrorOr<vfs::Status> real = ProxyFileSystem::status(path);
    const File *file = real ? files.lookup(real->getUniqueID()) : nullptr;
    if (!file) return real;
    const File *link = furtherLinks.empty() ? nullptr : furtherLinks.lookup(resolved(path.str()).native());
    return vfs::Status(real->getName(), link ? identityOfLink(*link) : real->getUniqueID(),
                       real->getLastModificationTime(), real->getUser(), real->getGroup(), file->content.text.size(),
                       real->getType(), real->getPermissions());
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine &path) override {
    const llvm::ErrorOr<vfs::Status> found = status(path);
    if (!found) return found.getError();
    if (const File *file = files.lookup(found->getUniqueID())) return std::make_unique<DecodedFile>(*found, *file);
    // Opening a FIFO would wait for ever.
    if (!found->isRegularFile()) return std::make_error_code(std::errc::no_such_file_or_directory);
    return ProxyFileSystem::openFileForRead(path);
  }

private:
  FilesByIdentity files;
  llvm::StringMap<const File *> furtherLinks;
};

/// Older releases of LLVM take a reference.
template <typename Redirecting>
auto redirect(llvm::ArrayRef<std::pair<std::string, std::string>> paths, const FileSystem &files) {
  if constexpr (requires { Redirecting::create(paths, false, files); })
    return Redirecting::create(paths, false, files);
  else
    return Redirecting::create(paths, false, *files);
}

} // namespace

std::string textForClang(const File &file) {
  std::string text = withoutFalseBackslashes(file.content.text);
  const auto overwrite = [&](Span span, std::string spelling) {
    spelling.resize(span.size(), ' ');
    text.replace(span.begin, span.size(), spelling);
  };
  if (nameInBuild(file.path) != file.path) fillTemplate(file.scan, overwrite);
  for (const Launch &launch : file.scan.launches) {
    overwrite(launch.open, "<<<");
    overwrite(launch.close, ">>>");
  }
  for (const Token &token : file.scan.tokens)
    if (token.kind == tok::lesslessless && StringRef(text).take_front(token.span.begin).rtrim().ends_with("operator"))
      if (const size_t end = text.find('(', token.span.begin); end != std::string::npos)
        overwrite({token.span.begin, static_cast<unsigned>(end)}, "<<");
  for (const Directive &line : file.scan.directives)
    if (const TokenRange pragma = pragmaInMacro(file.scan, line); !pragma.empty())
      overwrite(file.scan.spanOf(pragma), "");
  for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
    overwrite(include.pathSpan, target.path);
    if (!target.support.empty()) overwrite(file.scan.spanOf(file.scan.directives[include.directive].tokens), "");
  }
  return text;
}

FilesByIdentity indexByIdentity(const CodeBase &base) {
  FilesByIdentity files;
  for (const File &file : base.files)
    if (llvm::sys::fs::UniqueID identity{}; !llvm::sys::fs::getUniqueID(file.path.native(), identity))
      files.try_emplace(files.contains(identity) ? identityOfLink(file) : identity, &file);
  return files;
}

FileSystem makeProjectFileSystem(const CodeBase &base) {
  FileSystem files = llvm::makeIntrusiveRefCnt<ProjectFileSystem>(base);
  std::vector<std::pair<std::string, std::string>> templates;
  for (const File &file : base.files)
    for (const IncludeTarget &target : file.targets)
      if (const fs::path *path = target.file ? &base.files[*target.file].path : nullptr;
          path && nameInBuild(*path) != *path)
        templates.emplace_back((path->parent_path() / target.path).lexically_normal(), *path);
  if (templates.empty()) return files;
  auto redirected = redirect<vfs::RedirectingFileSystem>(templates, files);
  redirected->setRedirection(vfs::RedirectingFileSystem::RedirectKind::Fallback);
  return redirected.release();
}

} // namespace cu2hip
