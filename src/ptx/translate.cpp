#include "ptx/translate.h"

#include "ptx/match.h"
#include "ptx/number.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

constexpr StringRef writeByHand =
    "write the same operation in C++ under #ifdef __HIP_PLATFORM_AMD__, and keep the PTX under #else";

bool isOutput(const Operand &operand) { return StringRef(operand.constraint).find_first_of("=+") != StringRef::npos; }
bool isUpdated(const Operand &operand) { return StringRef(operand.constraint).contains('+'); }
bool usesFlag(const Form &form) { return !form.reads.empty() || !form.writes.empty(); }

class Translator {
public:
  Translator(const Table &table, const Assembly &assembly, bool sharesFlag)
      : table(table), operands(assembly.operands), shared(assembly.shared), program(parse(assembly.text, shared)),
        sharesFlag(sharesFlag), uses(operands.size()) {}

  Translation run() {
    tieOperands();
    if (llvm::any_of(operands, [](const Operand &operand) { return isUpdated(operand) && operand.hasSideEffects; }))
      refuse("a '+' operand of this PTX has a side effect, which a translation would repeat",
             "move it out of the asm statement");
    for (const Instruction &instruction : program.instructions) resolve(instruction);
    if (result.refusal) return result;

    // The header of each instruction includes the basic one.
    const auto isOfInstructions = [](StringRef header) { return header.starts_with("ptx_"); };
    if (llvm::any_of(result.headers, isOfInstructions))
      result.headers.erase("ptx.h");
    else
      result.headers.insert("ptx.h");
    sharesFlag |= endsWithFlagSet || !result.readsFlag.empty();
    isDirect = canBeDirect();
    if (isDirect)
      result.lines = {statementFor(steps.front())};
    else
      writeBlock();
    declareSharedRegisters();
    return result;
  }

private:
  struct Step {
    const Instruction *instruction;
    llvm::ArrayRef<Argument> arguments;
    Match match;
  };

  struct Use {
    unsigned reads = 0, writes = 0;
    std::optional<unsigned> tiedTo;      ///< For an input such as "0"(x): the output whose register it fills.
    std::optional<unsigned> initializer; ///< The reverse.
  };

  void refuse(std::string message, StringRef nextStep) {
    if (!result.refusal) result.refusal = Refusal{std::move(message), nextStep.str()};
  }

  StringRef adviceFor(StringRef name) const {
    const auto advice = table.advice.find(name);
    return advice == table.advice.end() ? writeByHand : StringRef(advice->second);
  }

  void tieOperands() {
    for (const auto [index, operand] : llvm::enumerate(operands)) {
      unsigned output = 0;
      if (StringRef(operand.constraint).getAsInteger(10, output) || output >= index) continue;
      uses[index].tiedTo = output;
      uses[output].initializer = index;
    }
  }

  unsigned registerOf(const Term &operand) const { return uses[operand.index].tiedTo.value_or(operand.index); }

  void resolve(const Instruction &instruction) {
    const StringRef mnemonic = instruction.mnemonic;
    std::optional<Match> match = findForm(table, program, instruction);
    if (!match || !instruction.arguments) {
      const std::string detail =
          knowsMnemonic(table, mnemonic) ? fmt::format(" with the operands '{}'", instruction.operandText) : "";
      return refuse(fmt::format("PTX instruction '{}'{} has no translation for AMD", mnemonic, detail),
                    adviceFor(mnemonic.take_front(mnemonic.find('.', 1))));
    }
    const Form &form = *match->form;
    const Step &step = steps.emplace_back(&instruction, *instruction.arguments, std::move(*match));
    result.headers.insert(form.header);
    followFlag(form, mnemonic);
    if (instruction.guard) resolve(*instruction.guard, step, /*isWritten=*/false);
    for (const auto [slot, argument] : llvm::zip(form.slots, step.arguments))
      for (const Term &term : argument.terms) {
        if (slot.use == Slot::Use::Label && term.kind != Term::Kind::Label)
          refuse(fmt::format("this PTX branches to '{}', a label of another asm statement", term.text),
                 "join the statements into one, or write the control flow in C++");
        if (slot.use != Slot::Use::Unused) resolve(term, step, slot.use == Slot::Use::Out);
      }
  }

  void followFlag(const Form &form, StringRef mnemonic) {
    if (result.writesFlag.empty() && result.readsFlag.empty()) result.readsFlag = form.reads;
    const std::string &held = result.writesFlag.empty() ? result.readsFlag : result.writesFlag;
    if (!form.reads.empty() && form.reads != held)
      refuse(fmt::format("PTX instruction '{}' takes a {} for a {}", mnemonic, held, form.reads), writeByHand);
    if (!form.writes.empty()) result.writesFlag = form.writes;
    if (usesFlag(form)) endsWithFlagSet = !form.writes.empty();
  }

  void resolve(const Term &term, const Step &step, bool isWritten) {
    if (term.kind == Term::Kind::Operand) {
      if (term.index >= operands.size())
        return refuse(fmt::format("this PTX has no operand %{}", term.index), writeByHand);
      Use &use = uses[registerOf(term)];
      ++(isWritten ? use.writes : use.reads);
    } else if (term.kind == Term::Kind::Number && !numberFor(term, step)) {
      refuse(fmt::format("PTX constant '{}' has no translation for AMD", term.text), writeByHand);
    } else if (term.kind == Term::Kind::Name) {
      const auto special = table.registers.find(term.text);
      if (special == table.registers.end() || isWritten)
        return refuse(
            fmt::format("PTX operand '{}' of '{}' has no translation for AMD", term.text, step.instruction->mnemonic),
            adviceFor(term.text));
      if (!special->second.header.empty()) result.headers.insert(special->second.header);
      if (!special->second.warning.empty())
        result.warnings.insert(fmt::format("'{}': {}", term.text, special->second.warning));
    }
  }

  bool needsOwnFlag() const { return !sharesFlag && !result.writesFlag.empty(); }

  /// One instruction can work on the program's own expressions, if that evaluates each as the asm statement would.
  bool canBeDirect() const {
    if (steps.size() != 1 || steps.front().instruction->guard || !program.labels.empty() || needsOwnFlag() ||
        !llvm::all_of(program.locals, std::mem_fn(&Local::isShared)))
      return false;
    return llvm::all_of(llvm::zip(operands, uses), [](const auto &pair) {
      const auto &[operand, use] = pair;
      if (isOutput(operand)) return use.writes == 1 && !use.initializer && (use.reads == 0 || isUpdated(operand));
      return use.writes == 0 && (use.reads == 1 || operand.isPlain);
    });
  }

  bool needsVariable(unsigned index) const {
    const Use &use = uses[index];
    return !isDirect && !use.tiedTo && (isOutput(operands[index]) || !operands[index].isPlain || use.writes != 0);
  }

  /// Inputs are read before the first instruction, and outputs are written after the last.
  void writeBlock() {
    std::vector<std::string> variables, body;
    for (const auto [index, operand] : llvm::enumerate(operands)) {
      if (!needsVariable(index)) continue;
      const std::optional<unsigned> initializer = uses[index].initializer;
      const bool startsEmpty = isOutput(operand) && !isUpdated(operand) && !initializer;
      variables.push_back(startsEmpty
                              ? fmt::format("ptx_{}", index)
                              : fmt::format("ptx_{} = {}", index, operands[initializer.value_or(index)].expression));
    }
    for (const Local &local : program.locals)
      if (!local.isShared) variables.push_back("ptx_" + local.name);

    // These labels end with the block, so a function can hold any number of its copies.
    const auto labels = llvm::map_range(program.labels, [](const Label &label) { return "ptx_" + label.name; });
    if (!program.labels.empty()) body.push_back("__label__ " + llvm::join(llvm::to_vector(labels), ", "));
    if (!variables.empty()) body.push_back("cu2hip::ptx::Register " + llvm::join(variables, ", "));
    if (needsOwnFlag()) body.emplace_back("bool cu2hip_carry = false");
    if (steps.empty()) body.emplace_back("cu2hip::ptx::compiler_barrier()");
    for (size_t position = 0; position <= steps.size(); ++position) {
      for (const Label &label : program.labels)
        if (label.position == position) body.push_back(fmt::format("ptx_{}:", label.name));
      if (position < steps.size()) body.push_back(statementFor(steps[position]));
    }
    for (const auto [index, operand] : llvm::enumerate(operands))
      if (isOutput(operand)) body.push_back(fmt::format("{} = ptx_{}", operand.expression, index));

    result.lines = {"do {"};
    for (const std::string &statement : body) result.lines.push_back("  " + statement + ";");
    result.lines.emplace_back("} while (0)");
  }

  void declareSharedRegisters() {
    std::vector<std::string> names;
    for (const SharedRegister &each : shared)
      if (each.isDeclaredHere) names.push_back("ptx_" + each.local.name);
    if (names.empty()) return;
    const std::string declaration = "cu2hip::ptx::Register " + llvm::join(names, ", ");
    if (steps.empty() && operands.empty())
      result.lines = {declaration};
    else
      result.lines.insert(result.lines.begin(), declaration + ";");
  }

  static std::optional<std::string> numberFor(const Term &term, const Step &step) {
    return translateNumber(term.text, step.match.types.empty() ? "" : step.match.types.back());
  }

  std::string textOf(const Term &term, const Step &step) const {
    const std::string prefix = term.negated ? "!" : "";
    switch (term.kind) {
    case Term::Kind::Operand:
      return prefix + (needsVariable(registerOf(term)) ? fmt::format("ptx_{}", registerOf(term))
                                                       : operands[term.index].expression);
    case Term::Kind::Local:
      return prefix + "ptx_" + program.locals[term.index].name;
    case Term::Kind::Label:
      return "ptx_" + program.labels[term.index].name;
    case Term::Kind::Name:
      return prefix + table.registers.at(term.text).value;
    case Term::Kind::Number:
      return prefix + numberFor(term, step).value_or("");
    case Term::Kind::Sink:
      break;
    }
    return "cu2hip::ptx::Register()";
  }

  std::string addressOf(const Argument &address, const Step &step) const {
    std::string sum = textOf(address.terms.front(), step);
    for (const Term &term : llvm::drop_begin(address.terms))
      sum = fmt::format("cu2hip::ptx::offset({}, {})", sum, textOf(term, step));
    return sum;
  }

  std::string functionFor(const Match &match) const {
    std::vector<std::string> parameters;
    parameters.reserve(match.types.size() + match.modifiers.size());
    for (const StringRef type : match.types) parameters.push_back(table.types.at(type));
    for (const StringRef modifier : match.modifiers)
      parameters.push_back("cu2hip::ptx::" +
                           (table.spellings.contains(modifier) ? table.spellings.at(modifier) : modifier.str()));
    const std::string list = parameters.empty() ? "" : "<" + llvm::join(parameters, ", ") + ">";
    return "cu2hip::ptx::" + match.form->function + list;
  }

  std::string statementFor(const Step &step) const {
    const std::optional<Term> &guard = step.instruction->guard;
    return guard ? fmt::format("if ({}) {}", textOf(*guard, step), actionOf(step)) : actionOf(step);
  }

  std::string actionOf(const Step &step) const {
    const Form &form = *step.match.form;
    if (!form.slots.empty() && form.slots.front().use == Slot::Use::Label)
      return "goto " + textOf(step.arguments.front().terms.front(), step);
    std::vector<std::string> sources, destinations;
    for (const auto [slot, argument] : llvm::zip(form.slots, step.arguments)) {
      if (slot.use == Slot::Use::Address) sources.push_back(addressOf(argument, step));
      if (slot.use == Slot::Use::Address || slot.use == Slot::Use::Unused) continue;
      for (const Term &term : argument.terms)
        (slot.use == Slot::Use::Out ? destinations : sources).push_back(textOf(term, step));
    }
    if (usesFlag(form)) sources.emplace_back(sharesFlag ? "cu2hip::ptx::carry_flag()" : "cu2hip_carry");

    const bool copiesSpecialRegister = form.copies && step.arguments.back().terms.front().kind == Term::Kind::Name;
    std::string text = copiesSpecialRegister
                           ? sources.front()
                           : fmt::format("{}({})", functionFor(step.match), llvm::join(sources, ", "));
    if (destinations.size() == 1) text = fmt::format("{} = {}", destinations.front(), text);
    if (destinations.size() > 1) text += fmt::format(".into({})", llvm::join(destinations, ", "));
    return text;
  }

  const Table &table;
  const std::vector<Operand> &operands;
  const std::vector<SharedRegister> &shared;
  const Program program;
  bool sharesFlag;
  std::vector<Use> uses;
  std::vector<Step> steps;
  bool endsWithFlagSet = false;
  bool isDirect = false;
  Translation result;
};

} // namespace

Translation translate(const Table &table, const Assembly &assembly, bool sharesFlag) {
  return Translator(table, assembly, sharesFlag).run();
}

} // namespace cu2hip::ptx
