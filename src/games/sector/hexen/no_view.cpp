#include "game/front_end.hpp"
#include "game/view.hpp"
#include "games/sector/hexen/session.hpp"

namespace mesquite::games::sector::hexen {

std::unique_ptr<game::View> Session::open_view(game::Seat /*seat*/) const {
  throw DataError("Hexen", "it cannot be drawn", "Use a command that does not draw.");
}

std::unique_ptr<game::FrontEnd> Content::open_front_end() const {
  throw DataError("Hexen", "it cannot be drawn", "Use a command that does not draw.");
}

}  // namespace mesquite::games::sector::hexen
