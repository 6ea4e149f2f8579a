#include "parse/toolkit.h"

#include "mapping/embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <set>

namespace cu2hip {
namespace {

using llvm::vfs::InMemoryFileSystem;

std::string includeOf(StringRef name) { return fmt::format("#include \"{}/{}.h\"\n", toolkitFolder, name); }

std::string includesOf(const Tables &tables, llvm::ArrayRef<StringRef> libraries) {
  std::string text;
  for (const StringRef name : libraries)
    if (tables.findLibrary(name)) text += includeOf("api/" + name.str());
  return text;
}

void addFile(InMemoryFileSystem &files, StringRef name, StringRef content) {
  files.addFile(toolkitFolder + "/" + name, 0, llvm::MemoryBuffer::getMemBufferCopy(content));
}

class ToolkitBuilder {
public:
  explicit ToolkitBuilder(const Tables &tables) : tables(tables) {
    for (const EmbeddedFile &file : embeddedFiles())
      if (StringRef name = file.path; name.consume_front("src/parse/")) add(name, file.content);
    for (const Library &library : tables.libraries()) {
      if (library.support.empty()) addLibrary(library);
      for (const Entry &entry : library.entries)
        for (const StringRef guard : entry.defines)
          if (const Entry *known = tables.find(guard); known && known->isRenamed() && entry.isRenamed())
            hipGuardsByHeader[entry.hip].insert(known->hip);
    }
    for (const Library &library : tables.libraries())
      for (const Entry &entry : library.entries)
        if (entry.kind == Kind::Header && !entry.name.contains('*')) addHeader(entry.name, entry);
    // Clang looks for a file's folder before it opens the file.
    add("declared/folder", "");
    add("hip.h", "#pragma once\n" + includeOf("prelude/half") + includeOf("declared/hip"));
    add("host_unit.h", includeOf("prelude/everywhere"));
    add("cuda_unit.h", includeOf("host_unit") + includeOf("prelude/compiler") +
                           includeOf("include/" + tables.runtimeHeader().name.rsplit('.').first.str()));
  }

  void addIncluded(const IncludeTarget &target) {
    if (target.toolkitHeader) addHeader(target.path, *target.toolkitHeader);
    if (target.isHipHeader) add("include/" + target.path, includeOf("hip"));
  }

  llvm::IntrusiveRefCntPtr<InMemoryFileSystem> files = new InMemoryFileSystem;

private:
  void add(StringRef name, StringRef content) { addFile(*files, name, content); }

  void addLibrary(const Library &library) {
    std::string text = "#pragma once\n" + includeOf("prelude/language");
    for (const StringRef folder : {"prelude", "models"})
      if (const std::string name = fmt::format("{}/{}", folder, library.name);
          !embeddedFile(fmt::format("src/parse/{}.h", name)).empty())
        text += includeOf(name);
    for (const Entry &entry : library.entries)
      if (entry.kind == Kind::Namespace) text += fmt::format("namespace {} {{}}\n", entry.name);
    add(fmt::format("api/{}.h", library.name),
        text + includesOf(tables, library.needs) + includeOf("declared/" + library.name.str()));
  }

  void addHeader(StringRef path, const Entry &overriding) {
    const Entry *plain = tables.findPlain(overriding.name);
    const Entry &header = plain ? *plain : overriding;
    std::string text;
    for (const StringRef guard : header.defines) text += fmt::format("#define {}\n", guard);
    for (const StringRef guard : hipGuardsByHeader[header.hip])
      text += fmt::format("#define {}{}\n", hipGuardMarker, guard);
    if (header.library->support.empty()) text += includesOf(tables, header.library->name);
    const std::string model = "models/" + llvm::join(llvm::split(path.rsplit('.').first, '/'), "_");
    if (path.contains('/') && !embeddedFile(fmt::format("src/parse/{}.h", model)).empty()) text += includeOf(model);
    add("include/" + path.str(), text + includesOf(tables, header.declares));
  }

  const Tables &tables;
  llvm::StringMap<std::set<StringRef>> hipGuardsByHeader;
};

class ApiFiles : public InMemoryFileSystem {
public:
  ApiFiles(const DeclarationWriter &writer, const Tables &tables, std::function<const Mentions &()> mentions)
      : writer(writer), tables(tables), mentions(std::move(mentions)) {}

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &path) override {
    const std::string whole = path.str();
    StringRef name = whole;
    if (!name.consume_front(toolkitFolder) || !name.consume_front("/declared/") || !name.consume_back(".h"))
      return std::make_error_code(std::errc::no_such_file_or_directory);
    const Library *library = tables.findLibrary(name);
    addFile(whole, 0,
            llvm::MemoryBuffer::getMemBufferCopy(library ? writer.cudaDeclarations(*library, mentions())
                                                         : writer.hipDeclarations(mentions())));
    return InMemoryFileSystem::openFileForRead(whole);
  }

private:
  const DeclarationWriter &writer;
  const Tables &tables;
  std::function<const Mentions &()> mentions;
};

} // namespace

FileSystem makeParserFileSystem(const CodeBase &base, const Tables &tables) {
  ToolkitBuilder toolkit(tables);
  for (const File &file : base.files)
    for (const IncludeTarget &target : file.targets) toolkit.addIncluded(target);
  auto overlay = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(makeProjectFileSystem(base));
  overlay->pushOverlay(toolkit.files);
  return overlay;
}

FileSystem declareApi(const DeclarationWriter &writer, const Tables &tables,
                      std::function<const Mentions &()> mentions) {
  return llvm::makeIntrusiveRefCnt<ApiFiles>(writer, tables, std::move(mentions));
}

FileSystem declareApi(const DeclarationWriter &writer, const Tables &tables, const Vocabulary &vocabulary,
                      const CodeBase &base, llvm::ArrayRef<FileId> files) {
  Mentions all(vocabulary);
  for (const FileId id : files) {
    all.addWords(base.files[id].scan);
    all.addConditions(base.files[id].scan);
  }
  return declareApi(writer, tables, [all = std::move(all)]() -> const Mentions & { return all; });
}

} // namespace cu2hip
