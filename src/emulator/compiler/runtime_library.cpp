// The runtime library is built from source for each HIP, since the structs and the functions of its API change.
#include "emulator/compiler/installation.h"
#include "mapping/embedded.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

/// The names that start with "hip" and stand between the pattern `kind` and `follower`, in order.
llvm::SetVector<StringRef> namesIn(StringRef api, StringRef kind, char follower) {
  const llvm::Regex pattern(fmt::format("{}[[:space:]]*(hip[A-Za-z0-9_]+)[[:space:]]*[{}]", kind, follower));
  llvm::SetVector<StringRef> names;
  for (llvm::SmallVector<StringRef> parts; pattern.match(api, &parts); api = api.substr(parts[0].end() - api.begin()))
    names.insert(parts.back());
  return names;
}

/// `api` is HIP's header, preprocessed as C.
std::string listFunctions(StringRef api) {
  std::string list = "#include \"emulator/runtime/hip/listed_names.h\"\n";
  for (StringRef name : namesIn(api, "(hipError_t|char ?\\*)", '('))
    list += name.consume_back("_spt") ? fmt::format("CU2HIP_PER_THREAD({})\n", name)
                                      : fmt::format("CU2HIP_FUNCTION({})\n", name);
  return list;
}

std::string listErrors(StringRef api) {
  std::string list = "const cu2hip::ErrorName cu2hip::errorNames[] = {\n";
  for (const StringRef name : namesIn(api, "[{,]", '='))
    if (name.starts_with("hipError") || name == "hipSuccess") list += fmt::format("{{{0}, \"{0}\"}},\n", name);
  return list + "{}};\n";
}

} // namespace

llvm::Error buildRuntimeLibrary(const Installation &installation) {
  const fs::path sources = installation.folder / "src";
  std::string device, hip;
  for (const EmbeddedFile &file : embeddedFiles()) {
    StringRef path = file.path;
    if (!path.consume_front("src/") || !path.starts_with("emulator/")) continue;
    if (llvm::Error error = writeFile(sources / path.str(), file.content)) return error;
    // Two units that include all the sources compile in a fifth of the time.
    if (path.ends_with(".cpp")) (path.contains("/device/") ? device : hip) += fmt::format("#include \"{}\"\n", path);
  }
  const auto command = [&](const Words &more) {
    Words words = installation.compiler();
    words.insert(words.end(), {"-std=c++17", "-fPIC", "-w", "-pthread", "-I", sources});
    llvm::append_range(words, more);
    return words;
  };

  const fs::path api = sources / "api.txt";
  const fs::path header = installation.hipRoot / "include/hip/hip_runtime_api.h";
  if (llvm::Error error = outputsOf({command({"-E", "-P", "-x", "c", "-std=c11", header, "-o", api})}).takeError())
    return error;
  llvm::Expected<std::string> declarations = readBytes(api);
  if (!declarations) return declarations.takeError();
  const std::tuple<const char *, const char *, std::string> units[] = {{"device", "-O2", device},
                                                                       {"hip", "-O1", hip + listErrors(*declarations)},
                                                                       {"names", "-O0", listFunctions(*declarations)}};

  std::vector<Words> compilations;
  // By this name, programs find the library with no search path.
  Words link{"-shared",
             "-o",
             installation.runtimeLibrary(),
             "-Xlinker",
             "-soname=" + installation.runtimeLibrary().string(),
             "-Wl,-Bsymbolic-functions,-z,nodelete"};
  for (const auto &[name, level, text] : units) {
    const std::string source = sources / fmt::format("{}.cpp", name), object = sources / fmt::format("{}.o", name);
    if (llvm::Error error = writeFile(source, text)) return error;
    compilations.push_back(command({level, "-fno-semantic-interposition", "-c", source, "-o", object}));
    link.push_back(object);
  }
  link.emplace_back("-ldl");
  std::error_code ignored;
  fs::create_directories(installation.runtimeLibrary().parent_path(), ignored);
  if (llvm::Error error = outputsOf(compilations).takeError()) return error;
  return outputsOf({command(link)}).takeError();
}

} // namespace cu2hip
