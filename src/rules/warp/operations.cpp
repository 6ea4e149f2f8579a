#include "rules/warp/operations.h"

#include "ptx/parser.h"
#include "rules/shared/ast.h"

namespace cu2hip {

using namespace clang;

namespace {

std::string atomicMethodOf(const FunctionDecl &method) {
  if (method.getIdentifier()) return method.getNameAsString();
  if (isa<CXXConversionDecl>(method)) return "load";
  return method.getOverloadedOperator() == OO_Equal ? "store" : "fetch_add";
}

const Expr *operandOf(const AsmStmt &assembly, const ptx::Argument &argument) {
  if (argument.terms.empty() || argument.terms.front().kind != ptx::Term::Kind::Operand) return nullptr;
  const unsigned input = argument.terms.front().index - assembly.getNumOutputs();
  return input < assembly.getNumInputs() ? assembly.getInputExpr(input) : nullptr;
}

bool isFullMask(const ptx::Argument &argument) {
  int64_t mask = 0;
  return argument.terms.size() == 1 && !StringRef(argument.terms.front().text).rtrim('U').getAsInteger(0, mask) &&
         static_cast<uint32_t>(mask) == UINT32_MAX;
}

/// The first number among a class's template arguments.
unsigned widthOf(const CXXRecordDecl &tile) {
  if (const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(&tile))
    for (const TemplateArgument &argument : instance->getTemplateArgs().asArray()) {
      const bool isList = argument.getKind() == TemplateArgument::Pack && argument.pack_size() > 0;
      const TemplateArgument &first = isList ? argument.pack_elements().front() : argument;
      if (first.getKind() == TemplateArgument::Integral)
        return std::max<int64_t>(first.getAsIntegral().getExtValue(), 1);
    }
  return cudaWarpLanes;
}

/// Older releases of Clang give the literal.
std::string textOfAssembly(const auto &assembly) {
  if constexpr (requires { assembly.getAsmString()->getString(); })
    return assembly.getAsmString()->getString().str();
  else
    return assembly.getAsmString();
}

} // namespace

std::string operationOf(UnitContext &context, const CallExpr &call) {
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(call.getDirectCallee());
  if (!method) return context.cudaCalleeOf(call);
  if (context.locator.isInProject(method->getLocation())) return {};
  if (method->getParent()->getName().contains("atomic")) return "cuda::atomic::" + atomicMethodOf(*method);
  const std::string name = context.cudaNameOf(method);
  return name.empty() ? name : fmt::format("{}::{}", StringRef(name).split("::").first, method->getName());
}

std::string qualifiedCalleeOf(UnitContext &context, const CallExpr &call) {
  std::string name = context.cudaCalleeOf(call);
  constexpr StringRef modelSuffix = "_model";
  if (const size_t found = name.find(modelSuffix); found != std::string::npos) name.erase(found, modelSuffix.size());
  return name;
}

bool isThreadIndex(UnitContext &context, const Expr &vector) {
  if (const auto *call = dyn_cast<CallExpr>(vector.IgnoreImplicit()))
    return context.tables.hasTopic(operationOf(context, *call), "thread-index");
  return context.hasTopic(declarationOf(vector), "thread-index");
}

std::optional<AtomicAccess> atomicAccessOf(UnitContext &context, const CallExpr &call) {
  const std::string name = operationOf(context, call);
  const auto has = [&](Topic topic) { return context.tables.hasTopic(name, topic); };
  if (!has("polls") && !has("stores")) return std::nullopt;
  llvm::ArrayRef<const Expr *> operands = argumentsOf(call);
  AtomicAccess access{.target = objectOf(call)};
  if (!access.target && operands.empty()) return std::nullopt;
  const auto takeOperand = [&] { return std::exchange(operands, operands.drop_front()).front(); };
  if (!access.target) access.target = takeOperand();
  if (has("compares") && !operands.empty()) access.expected = takeOperand();
  const Expr *operand = operands.empty() ? nullptr : operands.front();
  const bool replaces = has("lock") || !has("polls");
  if (replaces) access.stored = operand;
  const std::optional<int64_t> number = operand ? constantValue(context, *operand) : std::nullopt;
  const bool keepsValue =
      number && (access.expected ? number == constantValue(context, *access.expected) : !replaces && number == 0);
  if (has("stores") && !keepsValue) access.kind = has("lock") ? AtomicAccess::Kind::Attempt : AtomicAccess::Kind::Store;
  return access;
}

std::vector<PtxOperation> operationsOf(UnitContext &context, const AsmStmt &assembly) {
  std::vector<PtxOperation> operations;
  const auto *written = dyn_cast<GCCAsmStmt>(&assembly);
  const std::string text = written ? textOfAssembly(*written) : "";
  const ptx::Program program = ptx::parse(text);
  for (const ptx::Instruction &instruction : program.instructions) {
    StringRef name = instruction.mnemonic;
    while (name.contains('.') && !context.tables.findRuleFacts(name)) name = name.rsplit('.').first;
    PtxOperation &operation = operations.emplace_back(name.str());
    operation.mnemonic = instruction.mnemonic;
    operation.isInLoop =
        llvm::any_of(program.labels, [&](const ptx::Label &label) { return label.position < operations.size(); });
    for (const ptx::Argument &argument : instruction.arguments.value_or(std::vector<ptx::Argument>())) {
      operation.lastOperand = operandOf(assembly, argument);
      int64_t number = 0;
      StringRef(argument.terms.front().text).getAsInteger(0, number);
      operation.operands.emplace_back(operation.lastOperand, number);
      operation.endsInFullMask = isFullMask(argument);
      if (argument.shape == ptx::Argument::Shape::Address) operation.address = operation.lastOperand;
      for (const ptx::Term &term : argument.terms)
        if (term.kind == ptx::Term::Kind::Name) operation.names.push_back(StringRef(term.text).ltrim('%').str());
    }
  }
  return operations;
}

unsigned warpLanesOf(const UnitContext &context) {
  bool showsHip = sourceKindOf(context.base.files[context.unit.file].path) == SourceKind::Hip, showsCuda = false;
  for (const FileId id : context.unit.closure)
    for (const IncludeTarget &target : context.base.files[id].targets) {
      showsHip |= target.isHipHeader;
      showsCuda |= target.toolkitHeader || target.support == "warp.h";
    }
  const bool hasHardwareWarps = context.settings.nativeWarp || context.unit.isLayered || (showsHip && !showsCuda);
  return hasHardwareWarps ? widestWaveLanes : cudaWarpLanes;
}

Group groupOf(UnitContext &context, Variables &variables, const CallExpr &call, const Frame &frame) {
  constexpr unsigned maxSteps = 8;
  Bound group{objectOf(call), &frame};
  if (!group && call.getNumArgs() > 0) group.code = call.getArg(0);
  // A `thread_group` has the kind of the group that it was made from.
  for (unsigned step = 0; group && step < maxSteps; ++step) {
    const Expr &bare = *group.code->IgnoreUnlessSpelledInSource()->IgnoreParenImpCasts();
    const CXXRecordDecl *type = bare.getType()->getAsCXXRecordDecl();
    if (context.hasTopic(type, "whole-block")) return {Group::Kind::Block};
    if (context.hasTopic(type, "whole-grid")) return {Group::Kind::Grid};
    if (context.hasTopic(type, "tile")) return {Group::Kind::Tile, widthOf(*type)};
    const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(bare));
    group = variable ? variables.sourceOf(*variable, *group.frame) : Bound{};
  }
  return {};
}

} // namespace cu2hip
