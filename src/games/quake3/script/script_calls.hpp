// The five system calls through which any kind of module reads a script, token by token.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/script/sources.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::script {

inline constexpr std::size_t max_open_scripts = 63;
inline constexpr std::size_t max_global_defines = 1024;

// In the order of their numbers, which start at 64 in cgame and at 57 in ui.
enum class ScriptCall : std::uint8_t { AddGlobalDefine, Load, Free, ReadToken, FileAndLine };

class ScriptCalls {
 public:
  // A script's errors are printed, with its file and line, and end that script.
  ScriptCalls(FindFile find_file, Print print);
  ~ScriptCalls();

  vm::qvm::Word answer(ScriptCall which, const vm::qvm::Call& call);

  // Each is what would follow "#define".
  const std::vector<std::string>& global_defines() const { return sources_.defines; }

 private:
  struct OpenScript;

  bool add_global_define(std::string_view definition);
  int load(std::string_view path);
  OpenScript* find(std::int32_t handle) const;
  bool read_token(OpenScript& script, const vm::qvm::Call& call);

  Sources sources_;
  Print print_;
  std::vector<std::unique_ptr<OpenScript>> open_;  // By handle, less one.
};

}  // namespace mesquite::games::quake3::script
