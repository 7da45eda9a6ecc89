// The system calls by which the client's modules make sounds.
#pragma once

#include <optional>

#include "games/quake3/client/sound/sound_system.hpp"
#include "games/quake3/modules/call_table.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

// CG_S_* and UI_S_*. Nothing if the call is another.
std::optional<vm::qvm::Word> answer_sound_call(SoundSystem& sounds, ModuleKind kind, const vm::qvm::Call& call);

}  // namespace mesquite::games::quake3
