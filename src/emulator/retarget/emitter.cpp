#include "emulator/retarget/emitter.h"

#include "project/tree.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace cu2hip {

using namespace llvm;

Emitter::Emitter(Module &module, const RetargetOptions &options)
    : IRBuilder(module.getContext()), module(module), options(options),
      siteTable(new GlobalVariable(module, getInt8Ty(), true, GlobalValue::ExternalLinkage, nullptr, "cu2hip.sites")) {}

const Emitter::SourceFile &Emitter::sourceFileOf(const DIFile *file) {
  const auto [known, isNew] = sourceFiles.try_emplace(file);
  if (!isNew) return known->second;
  const fs::path path = resolved(fs::path(file->getDirectory().str()) / file->getFilename().str());
  const bool isLibrary = path.parent_path().filename() == supportFolderName.str() && path.extension() == ".h";
  return known->second = {shownPath(path), isLibrary || any_of(options.libraryFolders, [&](const fs::path &folder) {
                                             return isWithin(path, folder);
                                           })};
}

Emitter::Place Emitter::placeOf(const Instruction &instruction) {
  // The optimiser leaves some instructions with no line.
  const Instruction *located = &instruction;
  while (located->getNextNode() && !(located->getDebugLoc() && located->getDebugLoc().getLine() != 0))
    located = located->getNextNode();
  const DILocation *location = located->getDebugLoc().get();
  if (!location) return {module.getSourceFileName()};
  while (location->getInlinedAt() && (location->getLine() == 0 || sourceFileOf(location->getFile()).isLibrary))
    location = location->getInlinedAt();
  const SourceFile &file = sourceFileOf(location->getFile());
  return {file.shownName, location->getLine(), file.isLibrary};
}

Constant *Emitter::addSite(Place place) {
  places.push_back(std::move(place));
  return ConstantExpr::getGetElementPtr(getInt8Ty(), siteTable, getInt64((places.size() - 1) * sizeof(abi::Site)));
}

Constant *Emitter::newSite(const Instruction &place) { return addSite(placeOf(place)); }

Constant *Emitter::siteOf(const Instruction &instruction, StringRef operation) {
  Place place = placeOf(instruction);
  place.operation = operation.str();
  if (const auto own = ownSites.find(&instruction); own != ownSites.end()) {
    APInt offset(64, 0);
    own->second->stripAndAccumulateConstantOffsets(module.getDataLayout(), offset, true);
    places[offset.getZExtValue() / sizeof(abi::Site)] = std::move(place);
    return own->second;
  }
  Constant *&site = commonSites[place];
  if (!site) site = addSite(std::move(place));
  return site;
}

void Emitter::writeSites() {
  StructType *const type = StructType::get(getPtrTy(), getPtrTy(), getInt32Ty(), getInt32Ty());
  std::vector<Constant *> rows;
  rows.reserve(places.size());
  for (const Place &place : places)
    rows.push_back(ConstantStruct::get(
        type, text(place.file), place.operation.empty() ? ConstantPointerNull::get(getPtrTy()) : text(place.operation),
        getInt32(place.line), getInt32(place.isInLibrary)));
  Constant *const table = ConstantArray::get(ArrayType::get(type, rows.size()), rows);
  siteTable->replaceAllUsesWith(new GlobalVariable(module, table->getType(), true, GlobalValue::PrivateLinkage, table));
  siteTable->eraseFromParent();
}

Constant *Emitter::text(StringRef content) {
  Constant *&global = texts[content];
  if (!global) global = CreateGlobalString(content, "", 0, &module);
  return global;
}

CallInst *Emitter::callRuntime(StringRef name, Type *result, ArrayRef<Value *> arguments) {
  SmallVector<Type *> types;
  for (const Value *argument : arguments) types.push_back(argument->getType());
  return CreateCall(module.getOrInsertFunction(name, FunctionType::get(result, types, false)), arguments);
}

void Emitter::stopIf(Value *condition, Instruction &place, StringRef name, ArrayRef<Value *> arguments) {
  SetInsertPoint(SplitBlockAndInsertIfThen(condition, place.getIterator(), /*Unreachable=*/true));
  callRuntime(name, getVoidTy(), arguments)->setDoesNotReturn();
  SetInsertPoint(&place);
}

void Emitter::replaceByLack(Instruction &instruction, StringRef what) {
  callRuntime("cu2hip_lacks", getVoidTy(), {siteOf(instruction, what)});
  replace(instruction, nullptr);
}

void Emitter::replace(Instruction &instruction, Value *value) {
  if (!instruction.getType()->isVoidTy())
    instruction.replaceAllUsesWith(value ? value : Constant::getNullValue(instruction.getType()));
  ownSites.erase(&instruction);
  instruction.eraseFromParent();
}

Value *Emitter::loadAtEntry(Value *base, size_t offset, Type *type) {
  Function *const function = GetInsertBlock()->getParent();
  Instruction *&load = entryLoads[{function, base, offset}];
  if (load) return load;
  const InsertPointGuard guard(*this);
  if (auto *const earlier = dyn_cast<Instruction>(base))
    SetInsertPoint(earlier->getNextNode());
  else
    SetInsertPoint(&function->getEntryBlock().front());
  if (const auto *const global = dyn_cast<GlobalValue>(base); global && global->isThreadLocal())
    base = CreateThreadLocalAddress(base);
  return load = CreateLoad(type, CreateConstGEP1_64(getInt8Ty(), base, offset));
}

Value *Emitter::thread() {
  constexpr StringRef name = "cu2hip_thread";
  Constant *const variable = module.getOrInsertGlobal(name, getPtrTy(), [&] {
    return new GlobalVariable(module, getPtrTy(), false, GlobalValue::ExternalLinkage, nullptr, name, nullptr,
                              GlobalValue::InitialExecTLSModel);
  });
  return loadAtEntry(variable, 0, getPtrTy());
}

Value *Emitter::threadMember(size_t offset, Type *type) { return loadAtEntry(thread(), offset, type); }

Value *Emitter::blockMember(size_t offset, Type *type) {
  return loadAtEntry(threadMember(offsetof(abi::Thread, block), getPtrTy()), offset, type);
}

Value *Emitter::traceAddress() { return CreateConstGEP1_64(getInt8Ty(), thread(), offsetof(abi::Thread, trace)); }

bool Emitter::fitsWord(Type *type) const {
  return type->isSingleValueType() && type->isSized() && !(type->isVectorTy() && type->isPtrOrPtrVectorTy()) &&
         module.getDataLayout().getTypeSizeInBits(type) <= 64;
}

Value *Emitter::toWord(Value *value) {
  if (value->getType()->isPointerTy()) return CreatePtrToInt(value, getInt64Ty());
  return CreateZExt(CreateBitCast(value, getIntNTy(value->getType()->getPrimitiveSizeInBits())), getInt64Ty());
}

Value *Emitter::fromWord(Value *word, Type *type) {
  if (type->isPointerTy()) return CreateIntToPtr(word, type);
  return CreateBitCast(CreateTrunc(word, getIntNTy(type->getPrimitiveSizeInBits())), type);
}

} // namespace cu2hip
