#include "parse/invocation.h"

#include "base/memory_file.h"
#include "mapping/embedded.h"
#include "parse/resource_folder.h"
#include "parse/toolkit.h"

#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Sema/Sema.h>
#include <clang/Tooling/Tooling.h>

namespace cu2hip {
namespace {

constexpr const char *precompiledHeaderPath = "/cu2hip-precompiled/standard.pch";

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
          "-fno-spell-checking", "-fno-caret-diagnostics", "-w", "-Xclang", "-fcuda-allow-variadic-functions"};
}

StringRef preludeText(StringRef name) { return embeddedFile(fmt::format("src/parse/prelude/{}.h", name)); }

bool includesHeader(StringRef prelude, StringRef path) { return prelude.contains(fmt::format("<{}>", path)); }

/// A folder where a toolkit header was passed over for its stand-in must be searched after the stand-ins.
bool holdsToolkit(const ParseEnvironment &environment, const Unit &unit, const fs::path &folder) {
  if (isToolkitCopy(folder / "crt/host_defines.h")) return true;
  for (const FileId id : unit.closure)
    for (const IncludeTarget &target : environment.base.files[id].targets)
      if ((target.toolkitHeader || target.isHipHeader) && isFile(folder / target.path)) return true;
  return false;
}

class RecordingFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  RecordingFileSystem(cu2hip::FileSystem files, llvm::StringSet<> &paths)
      : ProxyFileSystem(std::move(files)), paths(paths) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override {
    paths.insert(path.str());
    return ProxyFileSystem::status(path);
  }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &path) override {
    paths.insert(path.str());
    return ProxyFileSystem::openFileForRead(path);
  }

private:
  llvm::StringSet<> &paths;
};

/// At the end of each unit, Clang would load every function in this list, only to diagnose calls across host and
/// device. Older releases keep the list private.
template <typename Sema> void forgetDeferredChecks(Sema &sema) {
  if constexpr (requires { sema.DeclsToCheckForDeferredDiags.clear(); }) sema.DeclsToCheckForDeferredDiags.clear();
}

class PrecompileAction : public clang::GeneratePCHAction {
public:
  explicit PrecompileAction(std::string output) : output(std::move(output)) {}

  bool BeginInvocation(clang::CompilerInstance &compiler) override {
    compiler.getFrontendOpts().OutputFile = output;
    compiler.getFrontendOpts().UseTemporary = false;
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    return GeneratePCHAction::BeginInvocation(compiler);
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler, StringRef file) override {
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<Trimmer>(compiler));
    consumers.push_back(GeneratePCHAction::CreateASTConsumer(compiler, file));
    return consumers.back() ? std::make_unique<clang::MultiplexConsumer>(std::move(consumers)) : nullptr;
  }

private:
  struct Trimmer : clang::ASTConsumer {
    explicit Trimmer(clang::CompilerInstance &compiler) : compiler(compiler) {}
    void HandleTranslationUnit(clang::ASTContext &) override { forgetDeferredChecks(compiler.getSema()); }
    clang::CompilerInstance &compiler;
  };

  std::string output;
};

} // namespace

StringRef standardHeadersOf(const CodeBase &base, const Unit &unit) {
  static const StringRef numeric = preludeText("numeric");
  for (const FileId id : unit.closure)
    for (const IncludeTarget &target : base.files[id].targets)
      if (!target.file && includesHeader(numeric, target.path)) return "numeric";
  return "standard";
}

bool isPrecompiledIn(StringRef standardHeaders, StringRef path) {
  static const StringRef standard = preludeText("standard");
  return includesHeader(standard, path) || includesHeader(preludeText(standardHeaders), path);
}

std::vector<std::string> macroFlagsOf(const Tables &tables, const Unit &unit, PassSide side) {
  std::vector<std::string> flags;
  if (side == PassSide::Device) flags.push_back(fmt::format("-D{}=800", devicePassMacro));
  // A framework's build turns its GPU code on with a macro, such as TensorFlow's GOOGLE_CUDA.
  for (const Library &library : tables.libraries())
    if (library.isFramework)
      for (const Entry &entry : library.entries)
        if (entry.kind == Kind::Macro && tables.hasTopic(entry.name, "compiler"))
          flags.push_back("-D" + entry.name.str());
  llvm::append_range(flags, unit.flags.macros);
  return flags;
}

std::vector<SearchFolder> searchFoldersOf(const ParseEnvironment &environment, const Unit &unit) {
  using namespace clang::frontend;
  std::vector<SearchFolder> folders;
  folders.reserve(unit.flags.quoteFolders.size() + unit.flags.includeFolders.size() + unit.flags.systemFolders.size());
  for (const fs::path &folder : unit.flags.quoteFolders) folders.emplace_back(Quoted, folder);
  for (const fs::path &folder : unit.flags.includeFolders)
    folders.emplace_back(holdsToolkit(environment, unit, folder) ? After : Angled, folder);
  for (const fs::path &folder : unit.flags.systemFolders)
    folders.emplace_back(holdsToolkit(environment, unit, folder) ? After : System, folder);
  return folders;
}

std::vector<std::string> forcedIncludesOf(const Unit &unit) {
  std::vector<std::string> headers{toolkitFolder.str() + (unit.isCuda ? "/cuda_unit.h" : "/host_unit.h")};
  llvm::append_range(headers, unit.flags.forcedIncludes);
  return headers;
}

std::vector<std::string> sharedArguments(const Unit &unit, bool usesPrecompiledHeader) {
  std::vector<std::string> arguments = commonArguments(unit);
  if (usesPrecompiledHeader)
    arguments.insert(arguments.end(), {"-Xclang", "-include-pch", "-Xclang", precompiledHeaderPath});
  arguments.insert(arguments.end(), {"-isystem", toolkitIncludeFolder.str()});
  return arguments;
}

std::vector<std::string> unitArguments(const ParseEnvironment &environment, const Unit &unit, PassSide side,
                                       bool usesPrecompiledHeader) {
  using namespace clang::frontend;
  std::vector<std::string> own = macroFlagsOf(environment.tables, unit, side);
  for (const auto &[group, folder] : searchFoldersOf(environment, unit))
    own.insert(own.end(), {group == Quoted   ? "-iquote"
                           : group == Angled ? "-I"
                           : group == System ? "-isystem"
                                             : "-idirafter",
                           folder});
  // Passing these to the compiler proper keeps the driver from swapping in a .pch that lies beside one.
  for (const std::string &header : forcedIncludesOf(unit))
    own.insert(own.end(), {"-Xclang", "-include", "-Xclang", header});
  std::vector<std::string> arguments = sharedArguments(unit, usesPrecompiledHeader);
  // The stand-ins are searched after the unit's own folders.
  arguments.insert(arguments.end() - 2, own.begin(), own.end());
  arguments.push_back(environment.base.files[unit.file].path.native());
  return arguments;
}

void runClang(const ParseEnvironment &environment, std::vector<std::string> arguments,
              std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer &diagnostics,
              llvm::ArrayRef<FileSystem> overlays, llvm::StringSet<> *pathsSeen) {
  const auto all = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
      pathsSeen ? new RecordingFileSystem(environment.fileSystem, *pathsSeen) : environment.fileSystem);
  for (const FileSystem &overlay : overlays)
    if (overlay) all->pushOverlay(overlay);
  const auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions(), all);
  clang::tooling::ToolInvocation invocation(std::move(arguments), std::move(action), files.get());
  invocation.setDiagnosticConsumer(&diagnostics);
  invocation.run();
}

FileSystem holdPrecompiledHeader(StringRef bytes) {
  const auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  memory->addFileNoOwn(precompiledHeaderPath, 0, {bytes, precompiledHeaderPath});
  return memory;
}

std::string describePrecompiledHeader(const CodeBase &base, const Unit &unit) {
  return fmt::format("{}{}{}{}{}", clang::getClangFullVersion(), llvm::join(commonArguments(unit), " "),
                     preludeText("everywhere"), preludeText("standard"), preludeText(standardHeadersOf(base, unit)));
}

std::string buildPrecompiledHeader(const ParseEnvironment &environment, const Unit &unit) {
  const MemoryFile output;
  std::vector<std::string> arguments = commonArguments(unit);
  arguments.push_back(fmt::format("{}/prelude/{}.h", toolkitFolder, standardHeadersOf(environment.base, unit)));
  clang::DiagnosticConsumer counter;
  runClang(environment, std::move(arguments), std::make_unique<PrecompileAction>(output.path()), counter, {});
  return counter.getNumErrors() > 0 ? "" : llvm::expectedToOptional(readBytes(output.path())).value_or("");
}

} // namespace cu2hip
