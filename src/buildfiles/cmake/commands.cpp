// The commands that are replaced, or kept to NVIDIA, as a whole.
#include "buildfiles/cmake/rewrite.h"

#include "base/sort_unique.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::cmake {
namespace {

constexpr StringRef findHip = "cu2hip_find_hip";

bool findsToolkit(const Command &command) {
  const std::optional<Mapping> package = table().packages.find(packageOf(command));
  return package && package->hip == findHip;
}

/// Whether the project looks for the toolkit by itself, before anything could need the result.
bool isFoundSoon(const Site &site) {
  const llvm::ArrayRef<Command> commands = site.script.syntax.commands;
  for (const Command &next : commands.drop_front(&site.command - commands.data() + 1)) {
    if (findsToolkit(next)) return true;
    if (!next.is({"set", "list", "option", "message", "cmake_policy"}) ||
        site.textOf(next.span).contains("${CMAKE_CUDA_"))
      break;
  }
  return false;
}

/// CMake looks for each compiler beside those that it has found, so HIP before CXX would put Clang in GCC's place.
void enableHipLast(const Site &site) {
  const Command &command = site.command;
  size_t at = command.find({"CUDA"}, command.name == "project");
  for (; llvm::is_contained({"C", "CXX", "Fortran", "ASM"}, command[at + 1]); ++at)
    site.replace(command.arguments[at].inner, command[at + 1].str());
  site.replace(command.arguments[at].inner, "HIP");
}

void portEnabling(const Site &site) {
  const Command &command = site.command;
  const bool isNamed = enables(command, "CUDA");
  if (!isNamed && llvm::none_of(command.arguments, [&](const Argument &argument) {
        const StringRef name = referencedVariable(argument.text);
        return site.project.namingCuda.contains(name) && site.project.roleOf(name) == Role::Languages;
      }))
    return;
  site.rewrite.needsModule = true;
  if (isNamed && command[command.find({"DESCRIPTION"}) + 1] != "CUDA") enableHipLast(site);
  if (!isFoundSoon(site))
    site.rewrite.after.push_back(fmt::format("{}({})", findHip, isNamed && !command.has("OPTIONAL") ? "REQUIRED" : ""));
}

void portPackage(const Site &site, const Mapping &package) {
  if (package.hip.empty()) return site.apply(site.command.arguments[0].inner, package);
  site.rewrite.needsModule = true;
  if (package.hip != findHip) return site.replaceOnAmd(site.command.span, package.hip + "()");
  std::string arguments = site.command.has("REQUIRED") || site.command.name == "find_dependency" ? "REQUIRED" : "";
  if (packageOf(site.command) == "CUDA" && site.project.compilesWithFindCuda && !site.script.isTemplate())
    arguments += arguments.empty() ? "ENABLE_LANGUAGE" : " ENABLE_LANGUAGE";
  site.replace(site.command.span, fmt::format("{}({})", package.hip, arguments));
}

/// The variable that a search sets, after the port.
std::string resultOfSearch(const Site &site) {
  const std::optional<Mapping> variable = site.project.variable(site.command[0]);
  return variable ? variable->hip : site.command[0].str();
}

std::string searchOnAmd(const Site &site, StringRef search, StringRef name, StringRef hint) {
  return fmt::format("{}({} {} HINTS ${{{}}}{})", search, resultOfSearch(site), name, hint,
                     site.command.has("REQUIRED") ? " REQUIRED" : "");
}

/// The library that every `set` of the variable in this file names, as where one is for a static build.
const CudaLibrary *libraryHeldBy(const Site &site, StringRef variable) {
  const CudaLibrary *library = nullptr;
  for (const Command &command : site.script.syntax.commands) {
    if (variable.empty() || command.name != "set" || command[0] != variable) continue;
    const CudaLibrary *named = findCudaLibrary(command[1]);
    if (!named || (library && named != library)) return nullptr;
    library = named;
  }
  return library;
}

/// A function may be called with any library's name, but one that searches the toolkit's folders is for CUDA's.
void portSearchByVariable(const Site &site, const Argument &name) {
  const StringRef text = site.textOf(site.command.span);
  if (!name.text.contains("${") || withHipVariables(site.project, text) == text ||
      site.script.text().contains("IMPORTED_LOCATION"))
    return;
  site.replace(site.command.nameSpan, "cu2hip_find_library");
  site.rewrite.needsModule = true;
}

void portLibrarySearch(const Site &site, const Argument &name) {
  // The first of several names may be the one for Windows.
  const CudaLibrary *library = findCudaLibrary(name.text);
  if (!library) library = findCudaLibrary(site.command[&name - site.command.arguments.data() + 1]);
  if (!library) library = libraryHeldBy(site, referencedVariable(name.text));
  if (!library) return portSearchByVariable(site, name);
  const LibraryTarget *target = table().targetFor(*library);
  if (!target) {
    Mapping missing;
    missing.unsupported = library->advice;
    return site.apply(name.inner, missing);
  }
  site.rewrite.needsModule = true;
  // An imported target needs a file. Anything else is better off with a target, which brings all that it needs.
  if (site.script.text().contains("IMPORTED_LOCATION") && !library->amd.empty())
    return site.replaceOnAmd(site.command.span, searchOnAmd(site, "find_library", library->amd[0], "HIP_LIBRARY_DIR"));
  const std::string assignment = fmt::format("set({} {})", resultOfSearch(site), target->name);
  if (target->isSeparate && (site.project.findsToolkit || site.project.enablesLanguage))
    return site.replaceOnAmd(site.command.span, assignment);
  site.replace(site.command.span, assignment);
  if (!site.project.findsToolkit) site.rewrite.before.push_back(fmt::format("{}(REQUIRED)", findHip));
}

void portHeaderSearch(const Site &site, const Argument &name) {
  const Entry *header = site.project.context.tables.findHeader(name.text);
  if (!header) return;
  if (const std::optional<Mapping> search = table().headers.find(name.text);
      search && !header->library->support.empty()) {
    site.rewrite.needsModule = true;
    return site.replaceOnAmd(site.command.span, fmt::format("{}({} {} {})", search->hip, site.command.name,
                                                            resultOfSearch(site), name.text));
  }
  const bool isOurs = header->hipName().starts_with(supportFolderName);
  if (!isOurs && !header->isRenamed()) return;
  site.replaceOnAmd(site.command.span, searchOnAmd(site, site.command.name, isOurs ? "hip/hip_runtime.h" : header->hip,
                                                   "HIP_INCLUDE_DIRS"));
  site.rewrite.needsModule = true;
}

void portFindCudaCommand(const Site &site, const Mapping &mapping) {
  site.apply(site.command.nameSpan, mapping);
  site.rewrite.needsModule |= !mapping.hip.empty();
  if (const CudaLibrary *library = findCudaLibrary(mapping.library)) {
    const unsigned close = site.command.span.end - 1;
    const StringRef keyword =
        site.project.assigned.contains("CUDA_LINK_LIBRARIES_KEYWORD") ? " ${CUDA_LINK_LIBRARIES_KEYWORD}" : "";
    site.replace({close, close + 1}, fmt::format("{} {})", keyword, table().targetFor(*library)->name));
  }
}

bool isNvidiaValue(Holds holds) {
  return holds == Holds::Gpus || holds == Holds::Nvidia || holds == Holds::Compiler || holds == Holds::Root;
}

/// A value that comes from the list of the build's own GPUs is right on both platforms.
bool copiesGpus(const Site &site, ArgumentRange values) {
  return values.end == values.first + 1 &&
         site.project.holds(referencedVariable(site.command[values.first])) == Holds::Gpus;
}

void portProperties(const Site &site) {
  const Command &command = site.command;
  const size_t keyword = command.find({"PROPERTY", "PROPERTIES"});
  const bool isSingle = command.name == "set_property";
  for (size_t at = keyword + 1; at + 1 < command.size(); at += isSingle ? command.size() : 2) {
    if (command[at] == "CUDA_SOURCE_PROPERTY_FORMAT" && command[at + 1] == "OBJ") {
      site.replace(command.arguments[at].inner, "LANGUAGE");
      site.replace(command.arguments[at + 1].inner, "HIP");
    }
    const std::optional<Mapping> property = table().properties.find(command[at]);
    if (!property || !isNvidiaValue(property->holds) || copiesGpus(site, {at + 1, isSingle ? command.size() : at + 2}))
      continue;
    site.replaceOnAmd(site.spanToRemove(at), "");
    site.replaceOnAmd(site.spanToRemove(at + 1), "");
  }
  if (!site.rewrite.amd.empty() && (isSingle || site.rewrite.amd.size() == command.size() - keyword - 1))
    site.keepToNvidia();
}

void portCompilerCalls(const Site &site) {
  for (const Sink &sink : sinksOf(site.project, site.script, site.command)) {
    site.rewrite.before = {"cu2hip_compile_command(HIP_COMPILE)"};
    site.rewrite.needsModule = true;
    site.replace(site.command.arguments[sink.arguments.first - 1].span, "${HIP_COMPILE}");
    for (size_t at = sink.arguments.first; at < sink.arguments.end; ++at)
      if (llvm::is_contained({"-dlink", "--device-link", "-lib", "--lib"}, site.command[at]))
        site.report(site.command.arguments[at].span.begin, Severity::Error, "this command links with nvcc",
                    "make it a target with the property CU2HIP_SEPARABLE_COMPILATION, which gets its own device link");
  }
}

void portProbe(const Site &site) {
  const Command &command = site.command;
  const size_t at = command.has("SOURCES") ? command.find({"SOURCES"}) + 1 : command.name == "try_run" ? 3 : 2;
  const StringRef variable = referencedVariable(command[at]);
  const bool mayBeCuda =
      command[at].ends_with(".cu") || llvm::any_of(site.script.syntax.commands, [&](const Command &other) {
        return !variable.empty() && other.name == "set" && other[0] == variable && other[1].ends_with(".cu");
      });
  if (!mayBeCuda || (!site.project.context.renames.empty() && variable.empty())) return;
  const Span source = command.arguments[at].span;
  site.rewrite.before.push_back(fmt::format("cu2hip_probe(HIP_PROBE {})", site.textOf(source)));
  site.replace(source, "\"${HIP_PROBE}\"");
  site.rewrite.needsModule = true;
}

/// A template is not a CMake file, and goes on using the old names.
void keepNamesForTemplate(const Site &site) {
  const StringRef name = llvm::sys::path::filename(site.command[0]);
  std::vector<std::string> aliases;
  for (const TreeEntry &entry : site.project.context.tree.entries) {
    if (entry.type != TreeEntry::Type::File || entry.path.filename() != name.str() || name.ends_with(".cmake"))
      continue;
    const std::string text = llvm::expectedToOptional(readText(entry.path)).value_or("");
    const bool isPorted = buildKindOf(entry.path) == BuildKind::CMake && !entry.isExcluded && !parse(text).mistake;
    if (!isPorted && (StringRef(text).contains("CUDA::") || StringRef(text).contains("(CUDA")))
      site.report(site.command.arguments[0].span.begin, Severity::Warning, "this template names CUDA's CMake package",
                  "it is not ported; make it find the package hip, and those of the libraries that the targets link");
    for (StringRef rest = text; !(rest = rest.drop_until(isWordCharacter)).empty();
         rest = rest.drop_while(isWordCharacter)) {
      const StringRef word = rest.take_while(isWordCharacter);
      const StringRef before = StringRef(text).drop_back(rest.size()).rtrim(' ');
      const bool isRead = before.ends_with("@") || before.ends_with("${") || before.ends_with("cmakedefine") ||
                          before.ends_with("cmakedefine01");
      if (const std::optional<Mapping> mapping = site.project.variable(word);
          isRead && mapping && !mapping->hip.empty())
        aliases.push_back(fmt::format("set({} \"${{{}}}\")", word, mapping->hip));
    }
  }
  sortUnique(aliases);
  std::erase_if(aliases, [&](const std::string &alias) { return site.script.text().contains(alias); });
  llvm::append_range(site.rewrite.before, aliases);
}

} // namespace

void portCommand(const Site &site) {
  const Command &command = site.command;
  const Argument *sought = soughtName(command);
  if (const std::optional<Mapping> package = table().packages.find(packageOf(command)))
    return portPackage(site, *package);
  if (sought && command.is({"find_library", "cuda_find_library_local_first"})) portLibrarySearch(site, *sought);
  if (sought && command.is({"find_path", "find_file"})) portHeaderSearch(site, *sought);
  if (const std::optional<Mapping> mapping = site.project.command(command)) portFindCudaCommand(site, *mapping);
  if (const std::optional<Assignment> assignment = assignmentOf(command); assignment && command.name != "foreach")
    if (isNvidiaValue(site.project.holds(command[assignment->name])) && !copiesGpus(site, assignment->values))
      site.keepToNvidia();
  if (command.is({"project", "enable_language"})) portEnabling(site);
  if (command.is({"set_property", "set_target_properties", "set_source_files_properties"})) portProperties(site);
  if (command.is({"add_custom_command", "add_custom_target"})) portCompilerCalls(site);
  if (command.is({"try_compile", "try_run"})) portProbe(site);
  if (command.is({"configure_file", "configure_package_config_file"})) keepNamesForTemplate(site);
}

} // namespace cu2hip::cmake
