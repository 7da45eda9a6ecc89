// Doom II's curtain call: each monster walks and attacks until a button kills it, and the next comes on.
#pragma once

#include <cstdint>
#include <string_view>

#include "games/sector/doom/tables/names.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

struct CastCall {
  enum class Act : std::uint8_t { Walking, Attacking, Dying, Count };

  std::uint8_t turn = 0;
  Act act = Act::Walking;
  bool prefers_melee = false;
  std::uint8_t poses_shown = 0;  // In this act.
  std::uint16_t pose = 0;        // A state's number, checked on use.
  int tics_left = 0;
};

void fields(auto& archive, CastCall& cast) {
  archive(cast.turn, cast.act, cast.prefers_melee, cast.poses_shown, cast.pose, cast.tics_left);
}

struct CastMember {
  Thing thing;
  std::string_view name_key;  // For Texts.
};

CastCall start_cast_call(const Definitions& definitions);
// One tic. The level's events receive the sounds.
void advance(CastCall& cast, Level& level, bool shot);

const CastMember& member_on_stage(const CastCall& cast);
const StateInfo& pose_of(const CastCall& cast, const Definitions& definitions);

}  // namespace mesquite::games::sector::doom
