#pragma once

#include "mapping/entry.h"
#include "project/flags.h"

namespace cu2hip {

enum class LaunchStyle : uint8_t { Chevrons, Macro };

/// What the command line and .cu2hip.yaml can both say.
struct Settings {
  HipVersion hipVersion = defaultHip;
  LaunchStyle launchStyle = LaunchStyle::Chevrons;
  bool nativeWarp = false;
  bool plain = false;
  bool roc = false;
  bool keepCuda = false;
  bool additive = false;
  bool rename = false;
  bool skipsBuildFiles = false;
  bool skipsCache = false;

  std::vector<fs::path> mappings;
  std::vector<std::string> excludes, disabledRules, amdMacros;
  CompileFlags flags;

  bool isEnabled(StringRef rule) const { return std::ranges::find(disabledRules, rule) == disabledRules.end(); }
};

/// A setting is `--name VALUE` on the command line, and `name: VALUE` in the file.
struct Setting {
  StringRef name;
  StringRef valueName; ///< Empty for a switch, whose value is "true" or "false".
  StringRef help;
  /// A relative path starts from `folder`. The error says what a right value is.
  llvm::Error (*apply)(Settings &settings, StringRef value, const fs::path &folder);
  char letter = 0; ///< The short option, if any.
};

llvm::ArrayRef<Setting> allSettings();

constexpr StringRef settingsFileName = ".cu2hip.yaml";

/// Applies the nearest settings file in or above `folder`, if there is one.
llvm::Error applySettingsFile(const fs::path &folder, Settings &settings);

} // namespace cu2hip
