#include "ptx/match.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace cu2hip::ptx {
namespace {

llvm::ArrayRef<Form> formsFor(const Table &table, StringRef mnemonic) {
  const auto forms = table.forms.find(mnemonic.split('.').first);
  if (forms == table.forms.end()) return {};
  return forms->second;
}

std::optional<Match> matchMnemonic(const Table &table, const Form &form, StringRef mnemonic) {
  Match match{&form, {}, {}};
  size_t requiredSeen = 0;
  for (const StringRef part : llvm::drop_begin(llvm::split(mnemonic, '.'))) {
    const std::string_view name = part;
    if (table.types.contains(part))
      match.types.push_back(part);
    else if (form.required.contains(name))
      ++requiredSeen;
    else if (form.modifiers.contains(name))
      match.modifiers.push_back(part);
    else if (!form.ignored.contains(name))
      return std::nullopt;
  }
  const auto allows = [](const Names &allowed, StringRef type) { return allowed.contains(std::string_view(type)); };
  if (requiredSeen != form.required.size() || !std::ranges::equal(form.types, match.types, allows)) return std::nullopt;
  return match;
}

bool fits(const Program &program, Slot::Use use, const Term &term) {
  const bool isPredicate = term.kind == Term::Kind::Local && program.locals[term.index].isPredicate;
  if (use == Slot::Use::Label) return term.kind == Term::Kind::Label || term.kind == Term::Kind::Name;
  if (use == Slot::Use::Out) return term.kind != Term::Kind::Number && !term.negated;
  if (term.kind == Term::Kind::Sink) return false;
  return use == Slot::Use::Predicate || (!isPredicate && !term.negated);
}

bool fits(const Program &program, const Slot &slot, const Argument &argument) {
  const Argument::Shape shape = slot.use == Slot::Use::Address ? Argument::Shape::Address
                                : slot.groupSize != 0          ? Argument::Shape::Group
                                                               : Argument::Shape::Single;
  if (argument.shape != shape || (slot.groupSize != 0 && argument.terms.size() != slot.groupSize)) return false;
  return llvm::all_of(argument.terms, [&](const Term &term) { return fits(program, slot.use, term); });
}

} // namespace

std::optional<Match> findForm(const Table &table, const Program &program, const Instruction &instruction) {
  if (!instruction.arguments) return std::nullopt;
  llvm::ArrayRef<Argument> arguments = *instruction.arguments;
  for (const StringRef part : llvm::split(instruction.mnemonic, '.'))
    if (table.hints.contains(std::string_view(part)) && !arguments.empty()) arguments = arguments.drop_back();
  const auto slotFits = [&](const Slot &slot, const Argument &argument) { return fits(program, slot, argument); };
  for (const Form &form : formsFor(table, instruction.mnemonic))
    if (std::ranges::equal(form.slots, arguments, slotFits))
      if (std::optional<Match> match = matchMnemonic(table, form, instruction.mnemonic)) return match;
  return std::nullopt;
}

bool knowsMnemonic(const Table &table, StringRef mnemonic) {
  return llvm::any_of(formsFor(table, mnemonic),
                      [&](const Form &form) { return matchMnemonic(table, form, mnemonic).has_value(); });
}

} // namespace cu2hip::ptx
