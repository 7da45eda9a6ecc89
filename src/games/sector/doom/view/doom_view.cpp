#include "game/view.hpp"
#include "games/sector/doom/session.hpp"

namespace mesquite::games::sector::doom {

std::unique_ptr<game::View> Session::open_view(game::Seat /*seat*/) const { throw GameFault("Doom has no view yet."); }

}  // namespace mesquite::games::sector::doom
