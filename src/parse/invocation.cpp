#include "parse/invocation.h"

#include "mapping/embedded.h"
#include "parse/resource_folder.h"
#include "parse/toolkit.h"

#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

/// Older code parses as C++17 too, which keeps the precompiled headers few.
StringRef standardOf(const Unit &unit) {
  const StringRef year = StringRef(unit.flags.standard).split("++").second;
  if (year == "20" || year == "2a") return "gnu++20";
  return year.starts_with("2") || year == "latest" ? "gnu++23" : "gnu++17";
}

std::vector<std::string> commonArguments(const Unit &unit) {
  return {"/usr/bin/clang++", "--no-default-config", "-fsyntax-only", "-x", "cuda", "--cuda-host-only", "-nocudainc",
          "-nocudalib", "--cuda-path=" + toolkitFolder.str(), "-std=" + standardOf(unit).str(),
          // Clang's wrappers of the standard headers expect a real toolkit, so only its plain headers are searched.
          "-nobuiltininc", "-isystem", (clangResourceFolder() / "include").string(), "-ferror-limit=0",
          "-fno-spell-checking", "-fno-caret-diagnostics", "-Wno-everything", "-Xclang",
          "-fcuda-allow-variadic-functions"};
}

std::string standardHeaders() { return toolkitFolder.str() + "/prelude/standard.h"; }

/// A folder where a toolkit header was passed over for its stand-in must be searched after the stand-ins.
bool holdsToolkit(const ParseEnvironment &environment, const Unit &unit, const fs::path &folder) {
  if (isToolkitCopy(folder / "crt/host_defines.h")) return true;
  for (const FileId id : unit.closure)
    for (const IncludeTarget &target : environment.base.files[id].targets)
      if ((target.toolkitHeader || target.isHipHeader) && isFile(folder / target.path)) return true;
  return false;
}

class PrecompileAction : public clang::GeneratePCHAction {
public:
  explicit PrecompileAction(fs::path output) : output(std::move(output)) {}

  bool BeginInvocation(clang::CompilerInstance &compiler) override {
    compiler.getFrontendOpts().OutputFile = output.string();
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    return GeneratePCHAction::BeginInvocation(compiler);
  }

private:
  fs::path output;
};

} // namespace

std::vector<std::string> unitArguments(const ParseEnvironment &environment, const Unit &unit, bool forDevice,
                                       bool usesPrecompiledHeader) {
  std::vector<std::string> arguments = commonArguments(unit);
  const auto add = [&](std::initializer_list<std::string> words) { llvm::append_range(arguments, words); };
  if (usesPrecompiledHeader) add({"-Xclang", "-include-pch", "-Xclang", precompiledHeaderPath(unit).string()});
  if (forDevice) add({"-D__CUDA_ARCH__=800"});
  // A framework's build turns its GPU code on with a macro, such as TensorFlow's GOOGLE_CUDA.
  for (const Library &library : environment.tables.libraries())
    if (library.isFramework)
      for (const Entry &entry : library.entries)
        if (entry.kind == Kind::Macro && environment.tables.hasTopic(entry.name, "compiler"))
          add({"-D" + entry.name.str()});
  llvm::append_range(arguments, unit.flags.macros);

  for (const fs::path &folder : unit.flags.quoteFolders) add({"-iquote", folder.string()});
  for (const fs::path &folder : unit.flags.includeFolders)
    add({holdsToolkit(environment, unit, folder) ? "-idirafter" : "-I", folder.string()});
  for (const fs::path &folder : unit.flags.systemFolders)
    add({holdsToolkit(environment, unit, folder) ? "-idirafter" : "-isystem", folder.string()});
  add({"-isystem", toolkitIncludeFolder.str()});

  // Passing these to the compiler proper keeps the driver from swapping in a .pch that lies beside one.
  const auto force = [&](const std::string &header) { add({"-Xclang", "-include", "-Xclang", header}); };
  force(toolkitFolder.str() + (unit.isCuda ? "/cuda_unit.h" : "/host_unit.h"));
  for (const fs::path &header : unit.flags.forcedIncludes) force(header.string());
  add({environment.base.files[unit.file].path.string()});
  return arguments;
}

void runClang(const ParseEnvironment &environment, std::vector<std::string> arguments,
              std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer &diagnostics) {
  const auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions(), environment.fileSystem);
  clang::tooling::ToolInvocation invocation(std::move(arguments), std::move(action), files.get());
  invocation.setDiagnosticConsumer(&diagnostics);
  invocation.run();
}

fs::path precompiledHeaderPath(const Unit &unit) {
  llvm::SmallString<128> cache;
  if (!llvm::sys::path::cache_directory(cache)) return {};
  const std::string key = clang::getClangFullVersion() + llvm::join(commonArguments(unit), " ") +
                          embeddedFile("src/parse/prelude/standard.h").str() +
                          embeddedFile("src/parse/prelude/everywhere.h").str();
  return fs::path(cache.str().str()) / "cu2hip/pch" / fmt::format("{:016x}.pch", llvm::xxh3_64bits(key));
}

void buildPrecompiledHeader(const ParseEnvironment &environment, const Unit &unit) {
  const fs::path output = precompiledHeaderPath(unit);
  if (output.empty() ||
      llvm::sys::fs::create_directories(output.parent_path().string(), true, llvm::sys::fs::owner_all))
    return;
  std::vector<std::string> arguments = commonArguments(unit);
  arguments.push_back(standardHeaders());
  clang::DiagnosticConsumer silent;
  runClang(environment, std::move(arguments), std::make_unique<PrecompileAction>(output), silent);
}

void discardPrecompiledHeader(const Unit &unit) {
  std::error_code ignored;
  fs::remove(precompiledHeaderPath(unit), ignored);
}

} // namespace cu2hip
