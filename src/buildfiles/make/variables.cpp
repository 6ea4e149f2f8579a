#include "buildfiles/make/variables.h"

#include "base/sort_unique.h"
#include "buildfiles/make/facts.h"
#include "buildfiles/make/makefile.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

constexpr size_t maxValues = 8192, maxCombinations = 32, maxValueSize = 1024;
constexpr unsigned maxDepth = 128;
constexpr const char *usualToolkit = "/usr/local/cuda";
constexpr const char *unknown = "$?";

void append(Values &all, const Values &more) {
  llvm::append_range(all, llvm::ArrayRef(more).take_front(maxValues - std::min(maxValues, all.size())));
}

Values joined(const Values &starts, const Values &ends) {
  const size_t limit = std::max({starts.size(), ends.size(), maxCombinations});
  Values all;
  for (const std::string &start : starts)
    for (const std::string &end : ends) {
      if (all.size() == limit) return all;
      all.push_back(start.size() + end.size() > maxValueSize ? unknown : start + end);
    }
  return all;
}

Values substituted(Values values, StringRef from, StringRef to) {
  const auto [start, end] = from.split('%');
  const auto [newStart, newEnd] = to.split('%');
  for (std::string &value : values) {
    StringRef stem = value;
    if (stem.consume_front(start) && stem.consume_back(end))
      value = newStart == to ? to.str() : (newStart + stem + newEnd).str();
    else if (stem.contains('$') || from.contains('$'))
      value = (unknown + newEnd).str();
  }
  return values;
}

} // namespace

void Variables::forget() {
  known.clear();
  allDefinitions.clear();
  namingNoProgram.clear();
}

void Variables::learn(const Syntax &script) {
  forget();
  for (const Statement &statement : script.statements) {
    const bool isValue = statement.kind == Statement::Kind::Assignment || statement.kind == Statement::Kind::Expression;
    if (isValue && !statement.name.empty()) definitions[statement.name].push_back(&statement.words);
    if (isValue && !statement.isConditional) alwaysAssigned.insert(statement.name);
    if (statement.kind == Statement::Kind::Expression) macros.insert(statement.name);
    forEachList(statement.words, [&](const Words &argument, const Reference *call) {
      if (!call || call->arguments.front().size() != 1) return;
      const StringRef first = call->arguments.front().front().text;
      const ptrdiff_t index = &argument - call->arguments.data();
      if (call->function == "foreach" && index == 1) definitions[first].push_back(&argument);
      if (call->function == "call" && index > 0) definitions[fmt::format("{}:{}", first, index)].push_back(&argument);
    });
  }
}

void Variables::inherit(const Variables &other) {
  forget();
  outer.push_back(&other);
}

Variables::Definitions Variables::withInherited(StringRef name) const {
  Definitions all = definitions.lookup(name);
  if (alwaysAssigned.contains(name)) return all;
  for (const Variables *other : outer) {
    const auto theirs = other->definitions.find(name);
    if (theirs == other->definitions.end()) continue;
    // Both may include the same file.
    const llvm::DenseSet<const Words *> present(all.begin(), all.end());
    llvm::copy_if(theirs->second, std::back_inserter(all), [&](const Words *each) { return !present.contains(each); });
    if (other->alwaysAssigned.contains(name)) break;
  }
  return all;
}

Variables::Definitions Variables::ofComputedName(StringRef name) const {
  const auto [start, reference] = name.split('$');
  const size_t close = reference.find_last_of(")}");
  const StringRef end = reference.substr(close == StringRef::npos ? 1 : close + 1);
  if (reference.empty() || (start.empty() && end.empty())) return {};
  std::vector<StringRef> names;
  const auto addNamesOf = [&](const Variables *holder) {
    for (const StringRef other : holder->definitions.keys())
      if (other.size() > start.size() + end.size() && other.starts_with(start) && other.ends_with(end))
        names.push_back(other);
  };
  addNamesOf(this);
  llvm::for_each(outer, addNamesOf);
  sortUnique(names);
  Definitions all;
  for (const StringRef other : names) llvm::append_range(all, withInherited(other));
  return all;
}

llvm::ArrayRef<const Words *> Variables::definitionsOf(StringRef name) const {
  const auto [entry, isNew] = allDefinitions.try_emplace(name);
  if (isNew) entry->second = withInherited(name);
  if (isNew && entry->second.empty()) entry->second = ofComputedName(name);
  return entry->second;
}

Values Variables::valuesOf(StringRef variable) {
  if (variable == "CURDIR" || variable == "PWD") return {folder};
  // A variable that refers to itself adds nothing by that.
  if (const auto [entry, isNew] = known.try_emplace(variable); !isNew) return entry->second;
  Values values;
  for (const Words *definition : definitionsOf(variable)) append(values, valuesOf(*definition));
  if (definitionsOf(variable).empty()) values = {fmt::format("$({})", variable)};
  if (llvm::is_contained(facts().toolkitVariables, variable)) {
    // The name is not enough: it may be that of a switch, or of a folder of the project.
    for (std::string &value : values)
      if (value.starts_with("/") ? !toolkitRest(value) && !value.starts_with(folder)
                                 : value.starts_with("$") && (value.ends_with(")") || value.starts_with(unknown) ||
                                                              value.starts_with("$(HOME)")))
        value = usualToolkit;
    if (values.empty()) values = {usualToolkit};
  }
  return known[variable] = std::move(values);
}

Values Variables::valuesOfCall(const Reference &call) {
  const StringRef function = call.function;
  if (isPorted(call) || isMessage(call) || call.arguments.empty()) return {};
  const auto argument = [&](size_t index) {
    return index < call.arguments.size() ? valuesOf(call.arguments[index]) : Values();
  };
  if (function == "addprefix") {
    Values prefixes = argument(0);
    return prefixes.size() == 1 && !prefixes.front().starts_with("-X") ? joined(prefixes, argument(1)) : argument(1);
  }
  if (function == "addsuffix") return joined(argument(1), argument(0));
  if (function == "patsubst") {
    const Values from = argument(0), to = argument(1);
    return from.empty() || to.empty() ? Values{unknown} : substituted(argument(2), from.front(), to.back());
  }
  Values values;
  if (function == "if" || function == "or") {
    for (size_t index = function == "if"; index < call.arguments.size(); ++index) append(values, argument(index));
  } else if (function == "call") {
    if (!call.arguments.front().empty()) values = valuesOf(call.arguments.front().front().text);
  } else if (function == "shell") {
    values = argument(0);
    std::erase_if(values, [](StringRef value) { return !value.contains("*."); });
    if (values.empty()) values = {unknown};
  } else if (function == "dir" || function == "notdir" || function == "basename") {
    for (const StringRef value : argument(0)) {
      const size_t name = value.rfind('/') + 1;
      values.emplace_back(function == "notdir"     ? value.substr(name)
                          : function == "basename" ? value.substr(0, value.rfind('.'))
                          : value.starts_with("$") ? unknown
                                                   : value.take_front(name));
    }
  } else {
    values = argument(call.arguments.size() - 1);
    if (function == "filter") {
      const Values patterns = argument(0);
      std::erase_if(values, [&](StringRef value) {
        return !value.contains('$') &&
               llvm::none_of(patterns, [&](StringRef pattern) { return value.ends_with(pattern.split('%').second); });
      });
    }
  }
  return values;
}

Values Variables::valuesOf(const Reference &reference) {
  if (!reference.function.empty()) return valuesOfCall(reference);
  Values values = valuesOf(reference.variable);
  if (reference.from.empty()) return values;
  const char *stem = reference.from.contains('%') ? "" : "%";
  return substituted(std::move(values), stem + reference.from.str(), stem + reference.to.str());
}

Values Variables::valuesOf(const Word &word) {
  if (word.references.empty()) return {word.unquoted()};
  if (depth >= maxDepth) return {unknown};
  ++depth;
  Values values{""};
  size_t at = 0;
  const auto addText = [&](size_t end) {
    std::string text = word.text.slice(at, end).str();
    std::erase_if(text, [](char c) { return c == '"' || c == '\'' || c == '$'; });
    if (!text.empty()) values = joined(values, {text});
  };
  for (const Reference &reference : word.references) {
    addText(reference.span.begin - word.span.begin);
    if (const Values more = valuesOf(reference); !more.empty()) values = joined(values, more);
    at = reference.span.end - word.span.begin;
  }
  addText(word.text.size());
  --depth;
  std::erase(values, "");
  return values;
}

Values Variables::valuesOf(llvm::ArrayRef<Word> words) {
  Values values;
  for (const Word &word : words) append(values, valuesOf(word));
  return values;
}

std::optional<std::string> Variables::inToolkit(const Word &word, StringRef prefix) {
  std::optional<std::string> first;
  for (const std::string &value : valuesOf(word)) {
    const std::optional<StringRef> rest = toolkitRest(StringRef(value).substr(prefix.size()));
    if (!rest) return std::nullopt;
    if (!first) first = rest->str();
  }
  return first;
}

} // namespace cu2hip::make
