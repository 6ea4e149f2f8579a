// Compiles the mapping tables and other data files into one C++ source, so that cu2hip parses no YAML of its own
// when it starts.
//
//   cu2hip-embed OUTPUT ROOT TABLE... -- FILE...

#include "base/archive.h"
#include "mapping/embedded.h"
#include "mapping/loader.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/raw_ostream.h>

using namespace cu2hip;

namespace {

void writeFile(llvm::raw_ostream &out, StringRef path, StringRef content) {
  constexpr size_t bytesPerLine = 4000;
  out << "{\"" << path << "\", {\"\"\n";
  for (size_t at = 0; at < content.size(); at += bytesPerLine)
    (out << '"').write_escaped(content.substr(at, bytesPerLine)) << "\"\n";
  out << ", " << content.size() << "}},\n";
}

llvm::Expected<std::string> archiveTables(const fs::path &root, llvm::ArrayRef<StringRef> paths) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver strings(memory);
  std::vector<Library> libraries;
  llvm::StringMap<StringRef> homes;
  for (const StringRef path : paths) {
    std::vector<std::string> warnings;
    llvm::Expected<Library> library = loadLibrary(root / path.str(), strings, warnings);
    if (!library) return library.takeError();
    if (!warnings.empty()) return failure("{}", warnings.front());
    if (library->support.empty() && !library->holdsRuleFacts())
      for (const Entry &entry : library->entries)
        if (auto [home, isNew] = homes.try_emplace(entry.name, path); !isNew)
          return failure("{}: '{}' is also in {}", path, entry.name, home->second);
    libraries.push_back(std::move(*library));
  }
  return archive(libraries);
}

llvm::Error generate(llvm::ArrayRef<StringRef> arguments, llvm::raw_ostream &out) {
  const fs::path root = arguments.front().str();
  const auto tablePaths = arguments.drop_front().take_until([](StringRef word) { return word == "--"; });
  llvm::Expected<std::string> tables = archiveTables(root, tablePaths);
  if (!tables) return tables.takeError();

  out << "#include \"mapping/embedded.h\"\n"
         "llvm::ArrayRef<cu2hip::EmbeddedFile> cu2hip::embeddedFiles() {\n"
         "static constexpr EmbeddedFile files[] = {\n";
  writeFile(out, embeddedTablesPath, *tables);
  for (const StringRef path : arguments.drop_front(tablePaths.size() + 2)) {
    llvm::Expected<std::string> content = readBytes(root / path.str());
    if (!content) return content.takeError();
    writeFile(out, path, *content);
  }
  out << "};\nreturn files;\n}\n";
  return llvm::Error::success();
}

} // namespace

int main(int argc, char **argv) {
  const std::vector<StringRef> arguments(argv + 1, argv + argc);
  llvm::ExitOnError check("error: ");
  if (arguments.size() < 3 || !llvm::is_contained(arguments, "--"))
    check(failure("usage: cu2hip-embed OUTPUT ROOT TABLE... -- FILE..."));
  check(llvm::writeToOutput(arguments.front(), [&](llvm::raw_ostream &out) {
    return generate(llvm::ArrayRef(arguments).drop_front(), out);
  }));
}
