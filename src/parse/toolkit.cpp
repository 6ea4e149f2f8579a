#include "parse/toolkit.h"

#include "mapping/embedded.h"
#include "parse/declarations.h"
#include "parse/project_file_system.h"

#include <llvm/Support/Path.h>

#include <set>

namespace cu2hip {
namespace {

class ToolkitBuilder {
public:
  ToolkitBuilder(const Tables &tables, const Vocabulary &vocabulary) : tables(tables), writer(tables, vocabulary) {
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
    add("hip.h", "#pragma once\n" + includeOf("prelude/half") + writer.hipDeclarations());
    add("host_unit.h", includeOf("prelude/everywhere"));
    add("cuda_unit.h", includeOf("host_unit") + includeOf("prelude/compiler") +
                           includeOf("include/" + tables.runtimeHeader().name.rsplit('.').first.str()));
  }

  void addIncluded(const IncludeTarget &target) {
    if (target.toolkitHeader) addHeader(target.path, *target.toolkitHeader);
    if (target.isHipHeader) add("include/" + target.path, includeOf("hip"));
  }

  llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> files = new llvm::vfs::InMemoryFileSystem;

private:
  static std::string includeOf(StringRef name) { return fmt::format("#include \"{}/{}.h\"\n", toolkitFolder, name); }

  void add(StringRef name, StringRef content) {
    files->addFile(toolkitFolder + "/" + name, 0, llvm::MemoryBuffer::getMemBufferCopy(content));
  }

  std::string includesOf(llvm::ArrayRef<StringRef> libraries) const {
    std::string text;
    for (const StringRef name : libraries)
      if (tables.findLibrary(name)) text += includeOf("api/" + name.str());
    return text;
  }

  void addLibrary(const Library &library) {
    std::string text = "#pragma once\n" + includeOf("prelude/language");
    if (!embeddedFile(fmt::format("src/parse/prelude/{}.h", library.name)).empty())
      text += includeOf("prelude/" + library.name.str());
    for (const Entry &entry : library.entries)
      if (entry.kind == Kind::Namespace) text += fmt::format("namespace {} {{}}\n", entry.name);
    add(fmt::format("api/{}.h", library.name), text + includesOf(library.needs) + writer.cudaDeclarations(library));
  }

  void addHeader(StringRef path, const Entry &overriding) {
    const Entry *plain = tables.findPlain(overriding.name);
    const Entry &header = plain ? *plain : overriding;
    std::string text;
    for (const StringRef guard : header.defines) text += fmt::format("#define {}\n", guard);
    for (const StringRef guard : hipGuardsByHeader[header.hip])
      text += fmt::format("#define {}{}\n", hipGuardMarker, guard);
    if (header.library->support.empty()) text += includesOf(header.library->name);
    add("include/" + path.str(), text + includesOf(header.declares));
  }

  const Tables &tables;
  DeclarationWriter writer;
  llvm::StringMap<std::set<StringRef>> hipGuardsByHeader;
};

} // namespace

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeParserFileSystem(const CodeBase &base, const Tables &tables,
                                                                     const Vocabulary &vocabulary) {
  ToolkitBuilder toolkit(tables, vocabulary);
  for (const File &file : base.files)
    for (const IncludeTarget &target : file.targets) toolkit.addIncluded(target);
  auto overlay = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(makeProjectFileSystem(base));
  overlay->pushOverlay(toolkit.files);
  return overlay;
}

} // namespace cu2hip
