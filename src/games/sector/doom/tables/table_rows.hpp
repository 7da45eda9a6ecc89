// The two long tables, each in a file of its own.
#pragma once

#include "games/sector/doom/tables/tables.hpp"
#include "games/sector/table_rows.hpp"

namespace mesquite::games::sector::doom {

IdVector<StateId, StateInfo> original_states();
IdVector<ThingTypeId, ThingInfo> original_things();

}  // namespace mesquite::games::sector::doom
