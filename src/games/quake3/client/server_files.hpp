// Matching our files to a server's. Nothing is downloaded.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "games/quake3/assets.hpp"
#include "games/quake3/client/client_state.hpp"

namespace mesquite::games::quake3 {

// The folder of the server's mod, or nothing if it is the one that is loaded. It is empty for the game alone, and is
// safe as a folder's name. Throws GameFault.
std::optional<std::string> other_mod_of(const ClientState& state, const Assets& ours);

// Ours, or for a pure server those of ours that it has too, in its order.
std::shared_ptr<const Assets> assets_allowed_by(const ClientState& state, const std::shared_ptr<const Assets>& ours);

// A sentence that names the paks that the server uses and we lack. Empty if there are none.
std::string describe_missing_paks(const ClientState& state, const Assets& assets);

// Throws GameFault if the map or cgame is lacking.
void require_files_for(const ClientState& state, const Assets& assets);

// The command by which a client shows a pure server that it has the paks that it is using.
std::string proof_of_paks(const ClientState& state, const Assets& assets);

}  // namespace mesquite::games::quake3
