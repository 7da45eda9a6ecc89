// The engine's side of one running module. It answers the calls that all three kinds make: printing, variables,
// arguments, files and arithmetic. Each kind adds its own.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/modules/call_table.hpp"
#include "games/quake3/modules/open_files.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

using vm::qvm::Call;
using vm::qvm::Word;

class ModuleHost : private vm::qvm::SystemCalls {
 public:
  ModuleHost(const ModuleHost&) = delete;
  ModuleHost& operator=(const ModuleHost&) = delete;
  ~ModuleHost() override;

  // Once anything has been thrown through the module, it is never entered again, and `enter` gives 0.
  bool has_failed() const { return has_failed_; }

 protected:
  // Loads the module, and does not yet call it. The environment must outlive this. Throws DataError.
  ModuleHost(Environment& environment, ModuleKind kind);

  // Throws GameFault, for the module's own error call too.
  Word enter(int entry, std::initializer_list<std::int32_t> arguments = {});
  vm::qvm::Memory memory() const { return module_->memory(); }
  // What the module is told when it asks for a command's words.
  void show_words(Words words) { words_ = std::move(words); }

  // For every call that is not common to the kinds, and the menus' listing of "$modlist". End in `refuse`.
  virtual Word answer_own(const Call& call) = 0;
  [[noreturn]] void refuse(const Call& call) const;

  Environment& environment() const { return environment_; }

 private:
  Word answer(const Call& call) final;
  Word answer_common(CommonCall common, const Call& call);

  Environment& environment_;
  ModuleKind kind_;
  const CommonCalls& common_calls_;
  std::unique_ptr<vm::qvm::Module> module_;
  OpenFiles files_;
  Words words_;
  bool has_failed_ = false;
};

}  // namespace mesquite::games::quake3
