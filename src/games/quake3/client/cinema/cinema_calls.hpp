// The system calls by which the client's modules play videos.
#pragma once

#include <functional>
#include <optional>

#include "games/quake3/client/cinema/cinema.hpp"
#include "games/quake3/modules/call_table.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

// CG_CIN_* and UI_CIN_*. Nothing if the call is another.
std::optional<vm::qvm::Word> answer_cinema_call(Cinema& cinema, ModuleKind kind, const vm::qvm::Call& call,
                                                const std::function<void(const VideoPicture&)>& draw);

}  // namespace mesquite::games::quake3
