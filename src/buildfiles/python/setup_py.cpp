#include "buildfiles/common/porters.h"
#include "buildfiles/common/sources.h"
#include "buildfiles/python/flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using python::Script;

void report(BuildFile &file, unsigned offset, Severity severity, std::string message, std::string nextStep) {
  file.changes.findings.push_back(
      {offset, severity, python::setupPyRule.str(), std::move(message), std::move(nextStep)});
}

bool hasWord(const Script &script, StringRef word) {
  return llvm::any_of(script.all, [&](const python::Token &token) { return token.text == word; });
}

bool namesNvccProgram(const Script &script, int id) {
  const StringRef command = StringRef(script[id].text).split(" -").first;
  const bool isKey = script.is(id + 1, ":") || (script.is(id - 1, "[") && !script.opensList(id - 1)) ||
                     script.is(id + 1, "in") || llvm::is_contained({"get", "setdefault", "pop"}, script[id - 2].text);
  return script.isString(id) && !isKey && llvm::sys::path::stem(command, llvm::sys::path::Style::windows) == "nvcc" &&
         !command.contains(' ');
}

/// Reports the first place of each kind where the script counts on NVIDIA's toolkit.
void reportToolkit(const Script &script, bool usesPytorch, BuildFile &file) {
  std::set<std::string> reported;
  const auto reportOnce = [&](int id, Severity severity, const std::string &message, std::string nextStep) {
    if (!script.isUnderPlatformTest(id) && reported.insert(message).second)
      report(file, script[id].span.begin, severity, message, std::move(nextStep));
  };
  const bool knowsRocm = hasWord(script, "ROCM_HOME") || hasWord(script, "IS_HIP_EXTENSION");
  for (int id = 0; id < script.size(); ++id) {
    const bool isImport = script.is(script.lines[script[id].line].first, "from");
    if (namesNvccProgram(script, id))
      reportOnce(id, usesPytorch ? Severity::Warning : Severity::Error, "this script runs nvcc by itself",
                 "when building for AMD, pass over this step or run hipcc");
    if (usesPytorch && script.is(id, "CUDA_HOME") && !isImport && !knowsRocm)
      reportOnce(id, Severity::Warning, "CUDA_HOME is None on AMD, so this may fail, or leave the GPU code out",
                 "accept ROCM_HOME too, from torch.utils.cpp_extension");
    if (usesPytorch && script.is(id, "cuda") && script.is(id - 2, "version") && !knowsRocm)
      reportOnce(id, Severity::Warning, "torch.version.cuda is None on AMD", "test torch.version.hip first");
  }
}

/// Follows `--rename` in the strings that are a file's name, a pattern or a suffix.
void followRenames(const Script &script, const BuildContext &context, BuildFile &file) {
  for (const python::Token &token : script.all) {
    const std::optional<std::string> renamed = withHipSuffix(token.text);
    if (token.kind != python::Token::Kind::String || !renamed) continue;
    const StringRef name = llvm::sys::path::filename(token.text);
    const bool isPattern = name.starts_with(".") || name.find_first_of("*?[{%") != StringRef::npos;
    if (!isPattern && !renamesFileNamed(context, name)) continue;
    const size_t dot = token.text.rfind('.');
    const StringRef suffix = StringRef(token.text).substr(dot);
    const StringRef literal = script.text.slice(token.span.begin, token.span.end).rtrim("\"'");
    if (!literal.ends_with(suffix)) continue;
    const auto end = static_cast<unsigned>(token.span.begin + literal.size());
    file.fix(python::setupPyRule, "this names a file that the port renames")
        .replace({static_cast<unsigned>(end - suffix.size()), end}, renamed->substr(dot));
  }
}

void portScript(const BuildContext &context, BuildFile &file) {
  const Script script(file.content.text);
  file.comments = script.comments;
  if (script.mistake) {
    if (script.text.contains_insensitive("cuda") || script.text.contains("nvcc"))
      report(file, *script.mistake, Severity::Error,
             script.nestsTooDeeply
                 ? fmt::format("cannot read this as Python: brackets nest more than {} deep", python::deepestBrackets)
                 : "cannot read this as Python: a string or a bracket does not match",
             "the file is left as it was; correct it, and port again");
    return;
  }
  const bool usesPytorch = hasWord(script, "cpp_extension");
  // Nothing else renames the sources, so such a build stays NVIDIA's.
  if (context.settings.additive && !usesPytorch && script.text.contains("nvcc"))
    report(file, script.text.find("nvcc"), Severity::Warning,
           "this script runs nvcc itself, and gets no switch for AMD",
           "have it build with the project's CMake files or Makefile, and pass the switch on");
  if ((context.settings.keepCuda || context.settings.additive) && !usesPytorch) return;
  python::portFlags(script, file);
  reportToolkit(script, usesPytorch, file);
  if (!context.renames.empty()) followRenames(script, context, file);
}

} // namespace

void portSetupScripts(const BuildContext &context, llvm::ArrayRef<BuildFile *> files, std::vector<AddedFile> &) {
  for (BuildFile *file : files) portScript(context, *file);
}

} // namespace cu2hip
