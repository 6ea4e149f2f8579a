// One line of a mapping file, as data. docs/mapping-format.md defines each member.
#pragma once

#include "base/error.h"

#include <compare>
#include <optional>
#include <vector>

namespace cu2hip {

/// A HIP version. Zero stands for "every version that cu2hip serves".
struct HipVersion {
  unsigned majorPart = 0;
  unsigned minorPart = 0;

  static std::optional<HipVersion> parse(StringRef text) {
    const auto [first, rest] = text.split('.');
    HipVersion version;
    if (first.getAsInteger(10, version.majorPart) || rest.split('.').first.getAsInteger(10, version.minorPart))
      return std::nullopt;
    return version;
  }
  std::string text() const { return fmt::format("{}.{}", majorPart, minorPart); }
  auto operator<=>(const HipVersion &) const = default;
  void fields(auto &archive) { archive(majorPart, minorPart); }
};

constexpr HipVersion oldestHip{5, 7};
constexpr HipVersion defaultHip{6, 4};
constexpr HipVersion newestHip{7, 2};

enum class Kind : uint8_t { Header, Guard, Namespace, Function, Type, Constant, Variable, Macro, Field };
enum class Platforms : uint8_t { None, Amd, Nvidia, Both };

/// A value that a table attaches to an argument's index or to an argument count.
struct Numbered {
  unsigned number = 0;
  StringRef text;
  void fields(auto &archive) { archive(number, text); }
};

struct Library;

struct Entry {
  Kind kind = Kind::Function;
  StringRef name;
  StringRef hip; ///< Empty where the name is the same, or unsupported.
  StringRef unsupported, roc, note, warning, adapter, cudaRemoved, nvidiaHeader, testedWith;
  StringRef type, form, value, hipValue;
  HipVersion since, nvidiaSince;
  Platforms platforms = Platforms::Both;
  Platforms proven = Platforms::Both;
  bool tagless = false;
  bool runtime = false;
  std::vector<Numbered> args, overloads, defaults, casts;
  std::vector<StringRef> defines, enable, after, declares, topics;
  const Library *library = nullptr; ///< Set by Tables.

  StringRef hipName() const { return hip.empty() ? name : hip; }
  bool isRenamed() const { return hipName() != name; }
  /// As opposed to keeping its name, or taking one of ours.
  bool takesHipName() const { return isRenamed() && !hip.starts_with_insensitive("cu2hip"); }
  void fields(auto &archive) {
    archive(kind, name, hip, unsupported, roc, note, warning, adapter, cudaRemoved, nvidiaHeader, testedWith, type,
            form, value, hipValue, since, nvidiaSince, platforms, proven, tagless, runtime, args, overloads, defaults,
            casts, defines, enable, after, declares, topics);
  }
};

struct Prefix {
  StringRef cuda, hip;
  void fields(auto &archive) { archive(cuda, hip); }
};

/// One mapping file.
struct Library {
  StringRef name, title, alternative, returns, rocPrefix, support;
  std::vector<Prefix> prefixes;
  std::vector<StringRef> needs;
  std::vector<Entry> entries;
  bool isFramework = false;

  StringRef shownName() const { return title.empty() ? name : title; }
  /// Such a table is read by rules, and is never applied by name.
  bool holdsRuleFacts() const { return name.starts_with("rule-"); }
  void fields(auto &archive) {
    archive(name, title, alternative, returns, rocPrefix, support, prefixes, needs, entries, isFramework);
  }
};

} // namespace cu2hip
