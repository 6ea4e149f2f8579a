#include "ptx/table.h"

#include "base/yaml.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <algorithm>
#include <optional>

namespace cu2hip::ptx {
namespace {

using Node = const YAML::Node &;

class Loader {
public:
  Loader(std::string fileName, const std::string &text, Table earlier)
      : reader(std::move(fileName), text), table(std::move(earlier)) {}

  llvm::Expected<Table> load() {
    reader.checkFormatVersion();
    reader.forEachPair(reader.root(), [&](Node key, Node value) { readSection(key, value); });
    if (llvm::Error error = reader.finish()) return error;
    return std::move(table);
  }

private:
  void readSection(Node key, Node value) {
    const std::string &name = key.Scalar();
    if (name == "types")
      readTexts(value, table.types);
    else if (name == "spellings")
      readTexts(value, table.spellings);
    else if (name == "advice")
      readTexts(value, table.advice);
    else if (name == "hints")
      table.hints.merge(expand(value));
    else if (name == "sets")
      reader.forEachPair(value, [&](Node set, Node items) { readSet(set, items); });
    else if (name == "registers")
      reader.forEachPair(value, [&](Node id, Node entry) { readRegister(id, entry); });
    else if (name == "instructions")
      reader.forEachPair(value, [&](Node header, Node list) { readForms(header, list); });
    else if (name != "version")
      reader.failOnKey(key, {"version", "types", "sets", "spellings", "hints", "registers", "instructions", "advice"});
  }

  void readTexts(Node map, llvm::StringMap<std::string> &texts) {
    reader.forEachPair(map, [&](Node key, Node value) { texts[key.Scalar()] = reader.text(value); });
  }

  void readSet(Node name, Node items) {
    Names members = expand(items);
    table.sets[name.Scalar()] = std::move(members);
  }

  Names expand(Node list) {
    Names names;
    for (Node item : reader.items(list)) {
      const std::string name = reader.text(item);
      if (const auto set = table.sets.find(name); set != table.sets.end())
        names.insert(set->second.begin(), set->second.end());
      else
        names.insert(name);
    }
    return names;
  }

  void readRegister(Node name, Node entry) {
    SpecialRegister &special = table.registers[name.Scalar()];
    reader.forEachPair(entry, [&](Node key, Node value) {
      if (key.Scalar() == "value")
        special.value = reader.text(value);
      else if (key.Scalar() == "header")
        special.header = reader.text(value);
      else if (key.Scalar() == "warning")
        special.warning = reader.text(value);
      else
        reader.failOnKey(key, {"value", "header", "warning"});
    });
    if (special.value.empty()) reader.fail(entry, "a register needs a 'value'");
  }

  void readForms(Node header, Node list) {
    for (Node entry : reader.items(list)) {
      Form form;
      form.header = header.Scalar();
      reader.forEachPair(entry, [&](Node key, Node value) { readFormKey(form, key, value); });
      if (form.name.empty()) reader.fail(entry, "an instruction needs an 'opcode'");
      std::vector<Form> &forms = table.forms[form.name];
      forms.push_back(std::move(form));
    }
  }

  void readFormKey(Form &form, Node key, Node value) {
    const std::string &name = key.Scalar();
    if (name == "opcode")
      readOpcode(form, reader.text(value));
    else if (name == "types")
      form.types = readTypes(value);
    else if (name == "modifiers")
      form.modifiers = expand(value);
    else if (name == "ignores")
      form.ignored = expand(value);
    else if (name == "operands")
      form.slots = readSlots(value);
    else if (name == "function")
      form.function = reader.text(value);
    else if (name == "reads")
      form.reads = reader.text(value);
    else if (name == "writes")
      form.writes = reader.text(value);
    else if (name == "copies")
      form.copies = reader.flag(value);
    else
      reader.failOnKey(
          key, {"opcode", "types", "modifiers", "ignores", "operands", "function", "reads", "writes", "copies"});
  }

  static void readOpcode(Form &form, std::string opcode) {
    for (const StringRef part : llvm::split(opcode, '.')) {
      if (form.name.empty())
        form.name = part;
      else
        form.required.emplace(part);
    }
    std::ranges::replace(opcode, '.', '_');
    if (form.function.empty()) form.function = std::move(opcode);
  }

  std::vector<Names> readTypes(Node list) {
    std::vector<Names> types;
    for (Node item : reader.items(list)) {
      types.push_back(expand(item));
      for (const std::string &type : types.back())
        if (!table.types.contains(type)) reader.fail(item, fmt::format("'{}' is not a type or a set of types", type));
    }
    return types;
  }

  std::vector<Slot> readSlots(Node list) {
    std::vector<Slot> slots;
    for (Node item : reader.items(list)) {
      const std::vector<YAML::Node> members = reader.items(item);
      Slot slot{.groupSize = item.IsSequence() ? static_cast<unsigned>(members.size()) : 0};
      for (Node member : members) slot.use = readUse(member);
      slots.push_back(slot);
    }
    return slots;
  }

  Slot::Use readUse(Node node) {
    const std::optional<Slot::Use> use = llvm::StringSwitch<std::optional<Slot::Use>>(reader.text(node))
                                             .Case("out", Slot::Use::Out)
                                             .Case("in", Slot::Use::In)
                                             .Case("predicate", Slot::Use::Predicate)
                                             .Case("address", Slot::Use::Address)
                                             .Case("unused", Slot::Use::Unused)
                                             .Case("label", Slot::Use::Label)
                                             .Default(std::nullopt);
    if (!use) reader.fail(node, "expected out, in, predicate, address, unused or label");
    return use.value_or(Slot::Use::In);
  }

  YamlReader reader;
  Table table;
};

} // namespace

llvm::Expected<Table> loadTable(std::string fileName, const std::string &text, Table earlier) {
  return Loader(std::move(fileName), text, std::move(earlier)).load();
}

} // namespace cu2hip::ptx
