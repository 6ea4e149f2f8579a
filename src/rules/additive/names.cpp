#include "rules/additive/names.h"

#include "base/spelling.h"
#include "mapping/support_headers.h"
#include "model/qualified_names.h"
#include "rules/additive/call_forms.h"
#include "rules/preprocessor/tests_of_macros.h"
#include "rules/rule.h"
#include "source/syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr StringRef answersHeader = "device_answers.h";
constexpr StringRef warpSizeName = "warpSize";

bool isQualified(StringRef name) { return name.contains("::"); }
StringRef lastPartOf(StringRef name) { return name.substr(name.rfind(':') + 1); }
StringRef wordOf(const Entry &entry) { return entry.name.substr(entry.name.rfind('.') + 1); }
bool isOurs(StringRef hip) { return hip.starts_with("cu2hip::"); }

/// Such a namespace is declared, since programs have others of the same name. One of ours has the name of HIP's own.
bool isDeclaredSpace(const Entry &entry) { return entry.kind == Kind::Namespace && !isOurs(entry.hip); }

const Entry *spaceOf(const Tables &tables, StringRef name) {
  while (isQualified(name)) {
    name = name.rsplit("::").first;
    if (const Entry *space = tables.find(name); space && space->kind == Kind::Namespace) return space;
  }
  return nullptr;
}

/// Whether the member's HIP name is not simply the same one in HIP's namespace.
bool leavesItsSpace(const Entry &member, const Entry *space) {
  return member.isRenamed() &&
         (!space || member.hip != (space->hipName() + member.name.substr(space->name.size())).str());
}

/// The function of device_answers.h that stands for the query. Empty where there is none.
std::string correctedQueryFor(const Entry &entry) {
  if (entry.kind != Kind::Function || !entry.hip.starts_with("hip")) return {};
  std::string name = fmt::format("cu2hipCorrected{}", entry.hip.drop_front(3));
  return supportHeaderText(answersHeader).contains(name + "(") ? name : "";
}

bool followsTagKeyword(const Scan &scan, TokenId word) {
  return llvm::is_contained({"struct", "class", "union", "enum"}, scan.spelling(word - 1));
}

bool opensForTemplates(const Scan &scan, const Use &space) {
  const TokenId open = space.tokens.end;
  if (!scan.is(space.tokens.begin - 1, "namespace") || !scan.is(open, tok::l_brace)) return false;
  const std::optional<TokenId> close = closerOf(scan, open);
  return !close || findWord(scan, {open, *close}, "template");
}

bool isInMacroOfItsName(const Scan &scan, TokenId word) {
  const Directive *line = scan.directiveOf(word);
  return line && line->name == "define" && scan.is(line->operands().begin, scan.spelling(word));
}

/// As opposed to a macro's name or parameter, a piece that is pasted, or a word of another directive.
bool isExpandedInCode(const Scan &scan, TokenId word) {
  const Directive *line = scan.directiveOf(word);
  if (line && (line->name != "define" || word <= line->operands().begin || isMacroParameter(scan, word))) return false;
  return !scan.is(word - 1, tok::hashhash) && !scan.is(word + 1, tok::hashhash);
}

/// A macro takes the place of a declaration unless the program has the word for something else.
bool hasDeclaration(const Entry &entry) {
  return !isQualified(entry.hip) && (entry.kind == Kind::Type || entry.kind == Kind::Constant);
}

} // namespace

bool matters(const File &file, unsigned offset) {
  return !file.isLayered && (file.scan.amdMayCompile(offset) || file.scan.reachAt(offset).isDead());
}

Names::Names(const Model &model, HeaderPlan &plan, llvm::ArrayRef<Changes> changes) : model(model), plan(plan) {
  for (const FileModel &file : model.files)
    for (const Use &use : file.uses)
      if (use.entry && !use.is(Kind::Header) && !isQualified(use.entry->name)) {
        words.try_emplace(wordOf(*use.entry));
        canCorrectAnswers |= !plan.hasFramework() && !correctedQueryFor(*use.entry).empty();
      }
  for (const File &file : model.base.files) {
    if (plan.isSeenBy(file)) readWords(file);
    for (const Fix &fix : changes[file.id].fixes)
      if (const Use *callee = matters(file, fix.offset()) ? calleeAround(file, fix) : nullptr)
        words[callee->entry->name].isAdapted = true;
  }
}

void Names::readWords(const File &file) {
  const Scan &scan = file.scan;
  const FileModel &known = model.files[file.id];
  const bool isSeenByAll = llvm::all_of(known.units, [&](const Unit *unit) { return plan.isSeenBy(*unit); });
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const auto word = scan.isWord(id) ? words.find(scan.spelling(id)) : words.end();
    const unsigned offset = scan[id].span.begin;
    if (word == words.end() || !isExpandedInCode(scan, id) || !scan.amdMayCompile(offset) ||
        !model.macros.find(word->first()).empty() || (scan.is(id - 1, tok::coloncolon) && scan.is(id - 2, "cu2hip")))
      continue;
    const auto use = llvm::partition_point(known.uses, [&](const Use &before) { return before.tokens.end <= id; });
    if (use != known.uses.end() && use->tokens.begin == id && use->certainty == Use::Certainty::Cuda) continue;
    word->second.isOwn = true;
    word->second.isOwnUnseen |= !isSeenByAll;
    word->second.isForHardware |= file.isHipAt(offset) && !isAnyOf(scan, id - 1, {tok::period, tok::arrow});
  }
}

/// The innermost call whose name or arguments the fix changes.
const Use *Names::calleeAround(const File &file, const Fix &fix) const {
  if (!adaptsCalls(fix) || fix.edits.empty()) return nullptr;
  const Span subject = fix.edits.front().subject();
  const std::vector<Use> &uses = model.files[file.id].uses;
  auto use = llvm::partition_point(uses, [&](const Use &before) { return before.span.begin <= subject.begin; });
  while (use != uses.begin()) {
    if (!(--use)->is(Kind::Function)) continue;
    const std::optional<CallSyntax> call = callAfter(file.scan, use->tokens.end - 1);
    if (call && subject.end <= file.scan[call->close].span.begin) return &*use;
  }
  return nullptr;
}

bool Names::servesMember(const Scan &scan, const Use &use) const {
  const Entry &entry = *use.entry;
  // What the program specialises must go into HIP's namespace.
  if (followsTagKeyword(scan, use.tokens.begin) || opensForTemplates(scan, use)) return false;
  const Entry *space = spaceOf(model.tables, entry.name);
  if (entry.kind == Kind::Namespace || !leavesItsSpace(entry, space)) return true;
  // An alias can take no declarations.
  if (space && (isQualified(space->name) || isOurs(space->hip))) return false;
  return lastPartOf(entry.name) == lastPartOf(entry.hip) || entry.kind == Kind::Constant ||
         (entry.kind == Kind::Function && !scan.is(use.tokens.end, tok::less));
}

bool Names::serves(const File &file, const Use &use) const {
  if (!use.entry) return false;
  const Entry &entry = *use.entry;
  const Scan &scan = file.scan;
  if (const Entry *space = spaceOf(model.tables, entry.name);
      space && words.lookup(space->name).isOwn && isOurs(space->hip))
    return false;
  if (isQualified(entry.name) || isDeclaredSpace(entry)) return servesMember(scan, use);
  const Word word = words.lookup(wordOf(entry));
  if (entry.name == warpSizeName) return !word.isForHardware;
  if (word.isAdapted && !word.isOwn && !callForMacro(model, file, use)) return false;
  if (!entry.isRenamed()) return true;
  if (isInMacroOfItsName(scan, use.tokens.begin)) return false;
  if (!word.isOwn) return true;
  if (hasDeclaration(entry) && entry.takesHipName()) return !followsTagKeyword(scan, use.tokens.begin);
  // The program's own name changes with CUDA's, which does no harm if it does so everywhere.
  return entry.takesHipName() && !word.isOwnUnseen;
}

bool Names::adapts(const File &file, const Fix &fix) const {
  const Use *callee = calleeAround(file, fix);
  return callee && !words.lookup(callee->entry->name).isOwn && !isQualified(callee->entry->name) &&
         callee->entry->isRenamed() && serves(file, *callee);
}

void Names::noteEntry(const Entry &entry, const Demand &demand) {
  Noted &name = noted[entry.name];
  name.entry = &entry;
  name.demands.try_emplace({demand.file, model.base.files[demand.file].scan.branchAt(demand.offset)}, demand);
}

void Names::noteUse(const File &file, const Use &use) {
  const Demand demand{file.id, use.span.begin, rules::apiName.name, use.name};
  noteEntry(*use.entry, demand);
  // The program may test the macro to see whether it must still include the header.
  if (use.entry->isRenamed() && isDefinedTest(file.scan, use.tokens.begin)) plan.addHeadersOf(*use.entry, demand);
  // One in lower case is an inner namespace, which a using-declaration cannot name.
  if (use.is(Kind::Namespace) && llvm::any_of(lastPartOf(use.name), llvm::isUpper))
    unlistedMembers.try_emplace(use.name.str(), demand);
  if (!words.lookup(use.entry->name).isAdapted) return;
  if (const std::optional<Call> call = callForMacro(model, file, use))
    noted[use.entry->name].calls.try_emplace(call->arguments.size(), demand);
}

void Names::noteAdaptation(const File &file, const Fix &fix) {
  noted[calleeAround(file, fix)->entry->name].isAdapted = true;
}

void Names::defineWord(const Noted &name, const Demand &demand) {
  const Entry &entry = *name.entry;
  const StringRef word = wordOf(entry);
  std::string hip = entry.hip.str();
  if (word == warpSizeName && entry.kind == Kind::Variable) return plan.replaceWarpSize(demand);
  if (const std::string query = correctedQueryFor(entry); !query.empty() && !corrections.empty()) {
    hip = query;
    plan.addToCore(Slot::LateSupport, answersHeader.str(), Audience::C, demand);
    for (const auto &[setting, reader] : corrections)
      plan.addToCore(Slot::Setting, fmt::format("#define {}", setting), Audience::C, reader);
  }
  if (hasDeclaration(entry) && entry.takesHipName() && words.lookup(word).isOwn) {
    plan.addHeadersOf(entry, demand);
    return plan.add(Slot::Declaration,
                    entry.kind == Kind::Type
                        ? fmt::format("typedef {} {};", hip, word)
                        : fmt::format("#undef {0}\n#if defined(__cplusplus)\nstatic const auto {0} = {1};\n#else\n"
                                      "enum {{ {0} = {1} }};\n#endif",
                                      word, hip),
                    &entry, demand);
  }
  if (!entry.takesHipName() || entry.kind == Kind::Field || entry.library->isFramework) plan.shield(word, demand);
  // The macro also meets the name where a source's lines for AMD spell it out.
  if (isOurs(hip) && lastPartOf(hip) == word)
    plan.add(Slot::Declaration, "#if defined(__cplusplus)\nnamespace cu2hip {\nnamespace cu2hip = ::cu2hip;\n}\n#endif",
             nullptr, demand);
  plan.add(Slot::Macro, fmt::format("#define {} {}", word, hip), &entry, demand);
}

void Names::defineNamespace(const Entry &space, const Demand &demand) {
  const auto declare = [&](StringRef text) {
    plan.add(Slot::Declaration, fmt::format("#if defined(__cplusplus)\n{}\n#endif", text), &space, demand);
  };
  if (!space.isRenamed()) return;
  if (const Entry *outer = spaceOf(model.tables, space.name); outer && outer->isRenamed())
    return defineNamespace(*outer, demand);
  if (isOurs(space.hip)) {
    plan.addSupport(space.library->support, &space, demand);
    return defineWord({&space}, demand);
  }
  const auto isReplaced = [&](const auto &name) {
    const Entry *member = name.second.entry;
    return member && spaceOf(model.tables, member->name) == &space &&
           (leavesItsSpace(*member, &space) || sorters.contains(member));
  };
  const auto isOpened = [&](const FileModel &file) { return file.usedNamespaces.contains(space.name.str()); };
  if (!isQualified(space.name)) {
    // Behind a using-directive, ours and HIP's would be ambiguous. So each member is then declared by itself.
    if (llvm::none_of(model.files, isOpened) || llvm::none_of(noted, isReplaced))
      return declare(
          fmt::format("namespace {0} {{}}\nnamespace {1} {{\nusing namespace {0};\n}}", space.hip, space.name));
    declare(fmt::format("namespace {} {{}}", space.name));
    std::map<std::string, Demand> members = unlistedMembers;
    for (const auto &name : noted)
      if (name.second.entry && !isReplaced(name))
        members.try_emplace(name.first.str(), name.second.demands.begin()->second);
    for (const auto &[name, user] : members)
      if (const auto [outer, member] = StringRef(name).split("::"); outer == space.name && !member.empty())
        plan.add(Slot::Declaration,
                 fmt::format("namespace {} {{ using {}::{}; }}", outer, space.hip, member.split("::").first), &space,
                 user);
    return;
  }
  // The library's macro opens the inline namespace that it may have.
  llvm::SmallVector<StringRef> parts;
  space.name.split(parts, "::");
  std::string text = fmt::format("namespace {0} {{}}\nnamespace {1} = {0};", lastPartOf(space.hip), parts.back());
  for (const StringRef outer : llvm::reverse(llvm::ArrayRef(parts).drop_front().drop_back()))
    text = fmt::format("namespace {} {{\n{}\n}}", outer, text);
  declare(fmt::format("{0}_NAMESPACE_BEGIN\n{1}\n{0}_NAMESPACE_END", parts.front().upper(), text));
}

void Names::defineMember(const Entry &entry, const Demand &demand) {
  const Entry *space = spaceOf(model.tables, entry.name);
  if (space) defineNamespace(*space, demand);
  const StringRef name = lastPartOf(entry.name);
  std::string text;
  if (sorters.contains(&entry))
    text = fmt::format("using {} = cu2hip::AnyBits<{}>;", name, entry.hip);
  else if (!leavesItsSpace(entry, space))
    return;
  else if (name == lastPartOf(entry.hip))
    text = fmt::format("using {};", entry.hip);
  else if (entry.kind == Kind::Constant)
    text = fmt::format("constexpr auto {} = {};", name, entry.hip);
  else
    text = fmt::format("template <class... A> CU2HIP_FUNCTION auto {0}(A &&...a) -> decltype({1}(a...)) {{\n"
                       "  return {1}(a...);\n}}",
                       name, entry.hip);
  if (entry.library->support.empty()) plan.addSupport("platform.h", &entry, demand);
  llvm::SmallVector<StringRef> parts;
  entry.name.split(parts, "::");
  for (const StringRef outer : llvm::reverse(llvm::ArrayRef(parts).drop_back()))
    text = fmt::format("namespace {} {{ {} }}", outer, text);
  // The library's classes are device code, which a host compiler has no use for.
  plan.add(Slot::Declaration,
           fmt::format("#if defined({})\n{}\n#endif", isOurs(entry.hip) ? "__HIP__" : "__cplusplus", text), &entry,
           demand);
}

void Names::define() {
  for (const auto &[_, name] : noted) {
    if (!name.entry) continue;
    const Entry &entry = *name.entry;
    const bool isMacroCall = name.isAdapted && !name.calls.empty();
    if (isMacroCall) defineCalls(plan, model, entry, name.calls);
    for (const Demand &demand : llvm::make_second_range(name.demands)) {
      if (!entry.library->support.empty() && !isDeclaredSpace(entry))
        plan.addSupport(entry.library->support, &entry, demand);
      if (entry.kind == Kind::Namespace)
        defineNamespace(entry, demand);
      else if (isQualified(entry.name))
        defineMember(entry, demand);
      else if (!isMacroCall && entry.isRenamed())
        defineWord(name, demand);
    }
  }
}

} // namespace cu2hip
