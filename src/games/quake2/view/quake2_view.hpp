// One watcher of a Quake II game.
#pragma once

#include <memory>

#include "game/view.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/client/client_state.hpp"

namespace mesquite::games::quake2 {

// It borrows the client's state, which goes on changing.
std::unique_ptr<game::View> open_view(std::shared_ptr<const Assets> assets, const ClientState& client);

}  // namespace mesquite::games::quake2
