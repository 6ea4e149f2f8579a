#include "buildfiles/common/toolkit.h"

#include "buildfiles/cmake/table.h"
#include "buildfiles/common/assets.h"
#include "buildfiles/make/facts.h"
#include "buildfiles/nvcc/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Words = std::vector<std::string>;

constexpr StringRef otherSwitch = "USE_CU2HIP";
constexpr StringRef scripts[] = {"toolkit.sh", "compilers.sh", "host.sh", "nvcc.sh", "nvcc_options.sh", "shell.sh"};

bool isServed(StringRef name) { return nvccTable().lists("served-by-toolkit", name); }

std::string flagCase(const NvccOption &option) {
  static constexpr StringRef takes[] = {"", " takes=value", " takes=list", " takes=options"};
  Words spellings;
  for (const auto &entry : nvccTable().optionsBySpelling)
    if (entry.second == &option) spellings.push_back(entry.first().str());
  llvm::sort(spellings, std::greater());
  std::string line =
      fmt::format("{}) name={}{}", llvm::join(spellings, " | "), option.name, takes[static_cast<int>(option.takes)]);
  if (!option.amd.empty()) line += fmt::format(" amd='{}'", llvm::join(option.amd, ","));
  if (option.kind == FlagKind::Untranslatable && !isServed(option.name))
    line += fmt::format(" advice=\"{}\"", option.advice);
  return line + " ;;";
}

/// The arms of the scripts' `case` commands, by the text that stands for them.
std::map<std::string, Words> describeCases() {
  std::map<std::string, Words> cases;
  Words &values = cases["@VALUE_CASES@) ;;"];
  for (const NvccOption &option : nvccTable().options) {
    cases["@FLAG_CASES@) ;;"].push_back(flagCase(option));
    for (const auto &special : option.amdByValue)
      values.push_back(
          fmt::format("{}={}) amd='{}' ;;", option.name, special.first(), llvm::join(special.second, ",")));
  }
  llvm::sort(values);
  for (const auto &[name, twin] : cmake::table().macros.byPattern)
    cases["@MACRO_TWINS@) ;;"].push_back(fmt::format("{}) macro=$macro$nl-D{} ;;", name, twin.hip));
  return cases;
}

std::string calledLibraries() {
  Words names = findCudaLibrary("cudart")->amd;
  for (const StringRef row : make::facts().supportLibraries) names.emplace_back(row.split(':').second);
  return llvm::join(names, " ");
}

std::string scriptText(const BuildContext &context, const BuildSwitch &buildSwitch, StringRef name,
                       StringRef switchName) {
  static const std::map<std::string, Words> cases = describeCases();
  const StringRef usual = cmake::table().versionOnAmd;
  const StringRef version = buildSwitch.cudaVersion.empty() ? usual : buildSwitch.cudaVersion;
  const auto [major, minor] = version.split('.');
  const std::string answer = nvccTable().answers.lookup("--version");
  const std::pair<StringRef, std::string> facts[] = {
      {"@SWITCH@", switchName.str()},
      {"@TOOLKIT_VARIABLES@", wrapped({buildSwitch.toolkitVariables.begin(), buildSwitch.toolkitVariables.end()}, 25,
                                      name.ends_with(".mk") ? " \\\n" : "\n")},
      {"@HOST_COMPILERS@", wrapped(make::facts().hostCompilers, 16, "\n")},
      {"@CALLED_LIBRARIES@", calledLibraries()},
      {"@CAPABILITY@", nvccTable().answers.lookup("__nvcc_device_query")},
      {"@DOTTED_CAPABILITY@", nvccTable().answers.lookup("--query-gpu=compute_cap")},
      {"@VERSION_TEXT@", replaced(StringRef(answer).split("\\n").second, usual, version)},
      {"@CUDA_MAJOR@", major.str()},
      {"@CUDA_MINOR@", minor.str()},
      {"@CUDA_LEVEL@", fmt::format("{}{:0>2}0", major.str(), minor.str())}};
  std::string text = assetText(context, name);
  for (const auto &[mark, value] : facts) text = replaced(text, mark, value);
  for (const auto &[mark, arms] : cases) text = replaced(text, mark, llvm::join(arms, "\n  "));
  return text;
}

} // namespace

fs::path generatedFolderOf(const BuildContext &context, const BuildFile &file) {
  return context.tree.inputFolderOf(file.path) / supportFolderName.str();
}

bool namesSwitchFile(StringRef word, const BuildSwitch &buildSwitch) {
  return word.rtrim(')').ends_with(fmt::format("{}/{}", supportFolderName, buildSwitch.fileName));
}

void addSwitchFiles(const BuildContext &context, const BuildSwitch &buildSwitch, BuildFile &file, StringRef rule,
                    std::vector<AddedFile> &added) {
  const fs::path folder = generatedFolderOf(context, file);
  const auto isAdded = [&](StringRef name) {
    const fs::path path = folder / name.str();
    return llvm::any_of(added, [&](const AddedFile &other) { return other.path.native() == path.native(); });
  };
  if (isAdded(buildSwitch.fileName)) return;

  // Once the switch is there, the project may test it too.
  const std::optional<std::string> earlier = llvm::expectedToOptional(readBytes(folder / buildSwitch.fileName.str()));
  const bool isRenamed = earlier ? StringRef(*earlier).contains(otherSwitch) : buildSwitch.isNameTaken;
  if (isRenamed && !earlier)
    file.changes.findings.push_back(
        {0, Severity::Warning, rule.str(),
         fmt::format("the project has a {} of its own, so the switch for AMD is {}", usualSwitch, otherSwitch),
         fmt::format("turn {} on, and leave {} off, to build the CUDA code for AMD", otherSwitch, usualSwitch)});

  std::vector<StringRef> names = buildSwitch.otherAssets;
  names.push_back(buildSwitch.fileName);
  llvm::append_range(names, scripts);
  for (const StringRef name : names)
    if (!isAdded(name))
      added.push_back(
          {folder / name.str(), scriptText(context, buildSwitch, name, isRenamed ? otherSwitch : usualSwitch)});
}

void reportIfLibraryLacks(BuildFile &file, StringRef rule, unsigned offset, StringRef library) {
  if (const CudaLibrary *known = findCudaLibrary(library); known && !known->advice.empty())
    file.changes.findings.push_back({offset, Severity::Warning, rule.str(),
                                     fmt::format("AMD has no library '{}', so only NVIDIA links it", known->name),
                                     known->advice});
}

void reportIfToolkitLacks(BuildFile &file, StringRef rule, unsigned offset, StringRef word) {
  const auto report = [&](Severity severity, std::string message, StringRef nextStep) {
    file.changes.findings.push_back({offset, severity, rule.str(), std::move(message), nextStep.str()});
  };
  const NvccOption *option = nvccTable().optionsBySpelling.lookup(word.split('=').first);
  const StringRef program = word.substr(word.rfind('/') + 1);
  if (option && option->isDistinctive && !option->advice.empty() && !isServed(option->name)) {
    if (option->kind == FlagKind::Untranslatable)
      report(Severity::Error, fmt::format("AMD's compiler has no '{}'", word), option->advice);
    else
      report(Severity::Warning, fmt::format("'{}' means something else on AMD", word), option->advice);
  } else if (word.starts_with("--cuda-gpu-arch=sm_") || word.starts_with("--offload-arch=sm_")) {
    report(Severity::Warning, "this has Clang compile CUDA, which the switch for AMD does not change",
           "build for AMD with the project's commands for nvcc");
  } else if (word.starts_with("-l")) {
    reportIfLibraryLacks(file, rule, offset, word.drop_front(2));
  } else if (!word.starts_with("-") && !adviceOnCudaTool(program).empty() && !isServed(program)) {
    report(Severity::Warning, fmt::format("'{}' serves only NVIDIA", program), adviceOnCudaTool(program));
  }
}

} // namespace cu2hip
