#include "game/front_end.hpp"
#include "game/view.hpp"
#include "games/sector/heretic/session.hpp"

namespace mesquite::games::sector::heretic {

std::unique_ptr<game::View> Session::open_view(game::Seat /*seat*/) const {
  throw DataError("Heretic", "it has no view", "Use `demo trace`.");
}

std::unique_ptr<game::FrontEnd> Content::open_front_end() const {
  throw DataError("Heretic", "it has no menus", "Use `demo trace`.");
}

}  // namespace mesquite::games::sector::heretic
