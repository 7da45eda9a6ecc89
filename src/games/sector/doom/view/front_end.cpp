#include "game/front_end.hpp"

#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

std::unique_ptr<game::FrontEnd> Content::open_front_end() const { throw GameFault("Doom has no front end yet."); }

}  // namespace mesquite::games::sector::doom
