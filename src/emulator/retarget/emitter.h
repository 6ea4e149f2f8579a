// What the steps share for writing code: sites, calls of the runtime library, and the running thread's state.
#pragma once

#include "emulator/retarget/retarget.h"
#include "emulator/runtime/abi.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include <map>

namespace cu2hip {

constexpr unsigned sharedSpace = 3, constantSpace = 4, privateSpace = 5;

constexpr StringRef operationPrefix = "cu2hip_op_";

class Emitter : public llvm::IRBuilder<> {
public:
  Emitter(llvm::Module &module, const RetargetOptions &options);

  /// A site that comes after all those made before.
  llvm::Constant *newSite(const llvm::Instruction &place);
  /// Makes `site` the one that `siteOf` gives.
  void setSite(const llvm::Instruction &place, llvm::Constant *site) { ownSites[&place] = site; }
  llvm::Constant *siteOf(const llvm::Instruction &place, StringRef operation = "");
  /// Call it once, after the last site is made.
  void writeSites();

  llvm::Constant *text(StringRef content);
  llvm::CallInst *callRuntime(StringRef name, llvm::Type *result, llvm::ArrayRef<llvm::Value *> arguments);
  /// Calls a function that ends the program, if `condition` holds before `place`. It then goes on writing there.
  void stopIf(llvm::Value *condition, llvm::Instruction &place, StringRef name,
              llvm::ArrayRef<llvm::Value *> arguments);
  /// Replaces the instruction by a stop that names what the emulator lacks.
  void replaceByLack(llvm::Instruction &instruction, StringRef what);
  void replace(llvm::Instruction &instruction, llvm::Value *value);

  /// A member of abi::Thread or of abi::Block that never changes for a thread. It is read once in a function.
  llvm::Value *threadMember(size_t offset, llvm::Type *type);
  llvm::Value *blockMember(size_t offset, llvm::Type *type);
  llvm::Value *traceAddress();
  /// A value that the function reads at its start.
  llvm::Value *loadAtEntry(llvm::Value *base, size_t offset, llvm::Type *type);

  /// The value's bits in an i64, which must have room for them; and back.
  llvm::Value *toWord(llvm::Value *value);
  llvm::Value *fromWord(llvm::Value *word, llvm::Type *type);
  bool fitsWord(llvm::Type *type) const;

  llvm::Module &module;
  const RetargetOptions &options;

private:
  struct Place {
    std::string file;
    unsigned line = 0;
    bool isInLibrary = false;
    std::string operation;

    auto operator<=>(const Place &) const = default;
  };

  struct SourceFile {
    std::string shownName;
    bool isLibrary = false;
  };

  const SourceFile &sourceFileOf(const llvm::DIFile *file);
  Place placeOf(const llvm::Instruction &instruction);
  llvm::Constant *addSite(Place place);
  llvm::Value *thread();

  llvm::GlobalVariable *siteTable;
  std::vector<Place> places;
  std::map<Place, llvm::Constant *> commonSites;
  llvm::DenseMap<const llvm::Instruction *, llvm::Constant *> ownSites;
  std::map<const llvm::DIFile *, SourceFile> sourceFiles;
  llvm::StringMap<llvm::Constant *> texts;
  std::map<std::tuple<llvm::Function *, llvm::Value *, size_t>, llvm::Instruction *> entryLoads;
};

} // namespace cu2hip
