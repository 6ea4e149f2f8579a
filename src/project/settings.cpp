#include "project/settings.h"

#include "base/json.h"
#include "base/yaml.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/GlobPattern.h>

namespace cu2hip {
namespace {

using llvm::Error;

template <bool Settings::*Member> Error setSwitch(Settings &settings, StringRef value, const fs::path &) {
  settings.*Member = value == "true";
  return Error::success();
}

template <std::vector<std::string> Settings::*Member>
Error addNames(Settings &settings, StringRef value, const fs::path &) {
  for (const StringRef name : llvm::split(value, ',')) (settings.*Member).push_back(name.trim().str());
  return Error::success();
}

Error setHipVersion(Settings &settings, StringRef value, const fs::path &) {
  const std::optional<HipVersion> version = HipVersion::parse(value);
  if (!version || *version < oldestHip) return failure("'{}' is not a HIP version from {} on", value, oldestHip.text());
  settings.hipVersion = std::min(*version, newestHip);
  return Error::success();
}

Error setLaunchStyle(Settings &settings, StringRef value, const fs::path &) {
  if (value != "chevrons" && value != "macro") return failure("'{}' is neither 'chevrons' nor 'macro'", value);
  settings.launchStyle = value == "macro" ? LaunchStyle::Macro : LaunchStyle::Chevrons;
  return Error::success();
}

Error setWarp(Settings &settings, StringRef value, const fs::path &) {
  if (value != "32" && value != "native") return failure("'{}' is neither '32' nor 'native'", value);
  settings.nativeWarp = value == "native";
  return Error::success();
}

Error addMappings(Settings &settings, StringRef value, const fs::path &folder) {
  settings.mappings.push_back(resolved(folder / value.str()));
  return Error::success();
}

Error addExclude(Settings &settings, StringRef value, const fs::path &) {
  // A folder's name may end as on Windows.
  if (Error error = llvm::GlobPattern::create(value.rtrim('\\')).takeError())
    return failure("'{}' is not a glob: {}", value, llvm::toString(std::move(error)));
  settings.excludes.push_back(value.str());
  return Error::success();
}

Error addIncludeFolder(Settings &settings, StringRef value, const fs::path &folder) {
  settings.flags.includeFolders.push_back(resolved(folder / value.str()));
  return Error::success();
}

Error addDefine(Settings &settings, StringRef value, const fs::path &) {
  settings.flags.macros.push_back("-D" + value.str());
  return Error::success();
}

constexpr Setting table[] = {
    {"include", "DIR", "Search DIR for headers", addIncludeFolder, 'I'},
    {"define", "NAME[=VALUE]", "Define a macro", addDefine, 'D'},
    {"exclude", "GLOB", "Leave the matching files and folders as they are", addExclude},
    {"hip-version", "X.Y", "The oldest HIP that the output must build with: 5.7 or later (default 6.4)", setHipVersion},
    {"launch-style", "STYLE", "'chevrons' keeps <<< >>> (default); 'macro' writes hipLaunchKernelGGL", setLaunchStyle},
    {"warp", "MODE", "'32' keeps 32-lane warps on every GPU (default); 'native' uses the hardware's", setWarp},
    {"plain", "", "Use no support headers; report what would need one", setSwitch<&Settings::plain>},
    {"roc", "", "Call rocBLAS and the other roc libraries where they are equivalent", setSwitch<&Settings::roc>},
    {"keep-cuda", "", "Apply only the fixes, for source that a framework renames when it builds",
     setSwitch<&Settings::keepCuda>},
    {"additive", "", "Keep CUDA's names and its build; add headers and a switch for AMD",
     setSwitch<&Settings::additive>},
    {"rename", "", "Give .cu and .cuh files the suffixes .hip and .hip.h", setSwitch<&Settings::rename>},
    {"no-build-files", "", "Leave CMake files, Makefiles and setup.py alone", setSwitch<&Settings::skipsBuildFiles>},
    {"no-cache", "", "Neither read nor write the cache", setSwitch<&Settings::skipsCache>},
    {"mappings", "FILE", "Add or override table entries", addMappings},
    {"disable", "RULE,...", "Turn rules off", addNames<&Settings::disabledRules>},
    {"amd-macro", "NAME,...", "Macros that the project defines only when it builds for AMD",
     addNames<&Settings::amdMacros>},
};

bool takesOneValue(const Setting &setting) {
  return setting.valueName.empty() || llvm::is_contained({&setHipVersion, &setLaunchStyle, &setWarp}, setting.apply);
}

Error applyFile(const fs::path &path, Settings &settings) {
  llvm::Expected<std::string> text = readText(path);
  if (!text) return text.takeError();
  YamlReader yaml(shownPath(path), *text);
  if (!yaml.root().IsNull()) yaml.checkFormatVersion();
  std::vector<StringRef> keys = {"version"};
  for (const Setting &setting : table) keys.push_back(setting.name);

  yaml.forEachPair(yaml.root(), [&](const YAML::Node &key, const YAML::Node &values) {
    if (key.Scalar() == "version") return;
    const Setting *setting = llvm::find_if(table, [&](const Setting &known) { return known.name == key.Scalar(); });
    if (setting == std::end(table)) return yaml.failOnKey(key, keys);
    if (values.IsNull() && takesOneValue(*setting))
      return yaml.fail(key, fmt::format("'{}' needs a value", setting->name));
    if (values.IsSequence() && takesOneValue(*setting)) return yaml.fail(values, "expected a single value");
    for (const YAML::Node &item : yaml.items(values)) {
      const std::string value = setting->valueName.empty() ? fmt::to_string(yaml.flag(item)) : yaml.text(item);
      if (!llvm::json::isUTF8(value)) return yaml.fail(item, "this value is not UTF-8; save the file as UTF-8");
      if (Error error = setting->apply(settings, value, path.parent_path()))
        yaml.fail(item, fmt::format("{}: {}", setting->name, llvm::toString(std::move(error))));
    }
  });
  return yaml.finish();
}

} // namespace

llvm::ArrayRef<Setting> allSettings() { return table; }

Error applySettingsFile(const fs::path &folder, Settings &settings) {
  for (fs::path at = folder;; at = at.parent_path()) {
    if (const fs::path file = at / settingsFileName.str(); isFile(file)) return applyFile(file, settings);
    if (!at.has_relative_path() || isFolder(at / ".git") || isFile(at / ".git")) return Error::success();
  }
}

} // namespace cu2hip
