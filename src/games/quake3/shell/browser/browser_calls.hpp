// The system calls by which the menus browse servers.
#pragma once

#include <optional>

#include "games/quake3/shell/browser/browser.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

// UI_LAN_*. Nothing if the call is another.
std::optional<vm::qvm::Word> answer_browser_call(Browser& browser, const vm::qvm::Call& call);

}  // namespace mesquite::games::quake3
