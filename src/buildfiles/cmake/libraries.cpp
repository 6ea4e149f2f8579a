// Turns CUDA's libraries, however they are written, into targets, and its folders into HIP's.
#include "buildfiles/cmake/rewrite.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::cmake {
namespace {

/// A project that only wrote out the toolkit's paths has nothing else that would look for HIP.
void requireHip(const Site &site) {
  site.rewrite.needsModule = true;
  if (!site.project.findsToolkit && site.rewrite.before.empty() && !site.command.is({"elseif", "else", "endif"}))
    site.rewrite.before.emplace_back("cu2hip_find_hip(REQUIRED)");
}

const LibraryTarget *targetOrReport(const Site &site, Span span, const CudaLibrary *library) {
  if (const LibraryTarget *target = library ? table().targetFor(*library) : nullptr) return target;
  site.report(span.begin, Severity::Warning,
              fmt::format("AMD has no library '{}', so only NVIDIA links it", site.textOf(span)),
              library ? library->advice : "keep what calls it to NVIDIA");
  // On AMD, the module defines any other target of the toolkit as empty.
  if (!site.textOf(span).starts_with("CUDA::")) site.replaceOnAmd(span, "");
  return nullptr;
}

/// `CUDA::cudart CUDA::cuda_driver` would name hip::host twice.
bool repeatsPrevious(const Site &site, Span span, StringRef target) {
  if (site.command.name != "target_link_libraries") return false;
  const std::vector<Argument> &arguments = site.command.arguments;
  const size_t index =
      llvm::partition_point(arguments, [&](const Argument &argument) { return argument.inner < span; }) -
      arguments.begin();
  if (index < 2 || index == arguments.size() || arguments[index].inner != span) return false;
  const Span previous = arguments[index - 1].inner;
  const auto isPrevious = [&](const Edit &each) { return each.span == previous && each.text == target; };
  if (llvm::none_of(llvm::reverse(site.rewrite.shared), isPrevious)) return false;
  site.replace(site.spanToRemove(index), "");
  return true;
}

void link(const Site &site, Span span, const LibraryTarget &target) {
  requireHip(site);
  if (!repeatsPrevious(site, span, target.name)) site.replace(span, target.name);
}

void portToolkitTargets(const Site &site, const Argument &argument) {
  constexpr StringRef prefix = "CUDA::";
  for (size_t at = 0; (at = argument.text.find(prefix, at)) != StringRef::npos; at += prefix.size()) {
    if (at > 0 && isWordCharacter(argument.text[at - 1])) continue;
    const StringRef name = argument.text.substr(at + prefix.size()).take_while(isWordCharacter);
    const unsigned begin = argument.inner.begin + at;
    const Span span{begin, static_cast<unsigned>(begin + prefix.size() + name.size())};
    if (site.project.ownTargets.contains(site.textOf(span))) continue;
    if (name.empty() || argument.text.substr(at + span.size()).starts_with("${")) {
      site.report(begin, Severity::Error, "the name of this CUDA target is put together from variables",
                  "write out HIP's target; `cu2hip explain cmake` lists them");
      continue;
    }
    const LibraryTarget *target = targetOrReport(site, span, table().toolkitLibrary(name));
    if (!target) continue;
    link(site, span, *target);
    // A link can wait for its target until the end of the project, but a question about it cannot.
    if (site.command.is({"if", "get_target_property", "get_property", "set_target_properties", "set_property"}) ||
        site.command.has("ALIAS"))
      site.rewrite.before.push_back(fmt::format("cu2hip_import({})", target->name));
  }
}

const CudaLibrary *libraryNamedBy(const Site &site, StringRef word) {
  if (!word.consume_front("-l") && site.project.ownTargets.contains(word)) return nullptr;
  const bool isFolder = word.contains('/') && !word.rsplit('/').second.contains('.');
  return isFolder || word.contains("::") ? nullptr : findCudaLibrary(word);
}

void portLinkItems(const Site &site, ArgumentRange range) {
  const Words words = splitWords(site.script.text(), site.command, range);
  for (const auto &[index, word] : llvm::enumerate(words.all)) {
    const CudaLibrary *library = libraryNamedBy(site, word.text);
    const LibraryTarget *target = library ? targetOrReport(site, word.span, library) : nullptr;
    if (!target) continue;
    link(site, word.span, *target);
    // A string of flags must become a list, now that it holds a target.
    for (size_t right = std::max<size_t>(index, 1); right <= index + 1 && right < words.all.size(); ++right) {
      const Span gap{words.all[right - 1].span.end, words.all[right].span.begin};
      if (words.all[right - 1].argument == words.all[right].argument && site.textOf(gap).trim().empty())
        site.replace(gap, ";");
    }
  }
}

std::string asLinkFlags(llvm::ArrayRef<std::string> names, StringRef separator) {
  return llvm::join(llvm::map_range(names, [](const std::string &name) { return "-l" + name; }), separator);
}

/// Among other flags there is no room for a target.
void portLinkFlags(const Site &site) {
  if (!assignmentOf(site.command) &&
      !site.command.is({"target_link_options", "add_link_options", "set_property", "set_target_properties"}))
    return;
  for (const Word &word : splitWords(site.script.text(), site.command, {0, site.command.size()}).all) {
    const CudaLibrary *library = word.text.starts_with("-l") ? libraryNamedBy(site, word.text) : nullptr;
    if (!library || !targetOrReport(site, word.span, library)) continue;
    const bool isQuoted = site.command.arguments[word.argument].form == Argument::Form::Quoted;
    const StringRef separator = isQuoted && site.command[word.argument].contains(';') ? ";" : " ";
    std::vector<std::string> amd = library->amd;
    if (site.project.context.settings.roc) llvm::append_range(amd, library->roc);
    if (library->nvidia.size() > 1) site.replace(word.span, asLinkFlags(library->nvidia, separator));
    site.replaceOnAmd(word.span, asLinkFlags(amd, separator));
    site.rewrite.needsModule = true;
  }
}

void portFolders(const Site &site) {
  static const llvm::Regex folder(
      R"(^(/usr/local/cuda[-.0-9]*|/opt/cuda|\$(ENV)?\{CUDA_(HOME|PATH|ROOT)\})(/targets/[^/]*)?/(include|lib|lib64)/?$)");
  for (const Argument &argument : site.command.arguments) {
    llvm::SmallVector<StringRef> parts;
    if (!folder.match(argument.text, &parts)) continue;
    site.replace(argument.inner, parts.back() == "include" ? "${HIP_INCLUDE_DIRS}" : "${HIP_LIBRARY_DIR}");
    requireHip(site);
  }
}

} // namespace

void portLibraries(const Site &site) {
  if (site.command.name == "message") return;
  for (const Argument &argument : site.command.arguments)
    if (argument.form != Argument::Form::Bracket) portToolkitTargets(site, argument);
  if (StringRef(site.command.name).ends_with("_directories")) portFolders(site);

  const std::vector<Sink> sinks = sinksOf(site.project, site.script, site.command);
  if (sinks.empty() || sinks.front().role != Role::Libraries) return portLinkFlags(site);
  portLinkItems(site, sinks.front().arguments);
}

} // namespace cu2hip::cmake
