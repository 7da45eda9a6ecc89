// States and commands, each as its difference from another.
#pragma once

#include <span>
#include <vector>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "games/quake2/protocol/states.hpp"

namespace mesquite::games::quake2 {

// The readers throw DataError.

void write_baseline(ByteWriter& out, const EntityState& state);
EntityState read_baseline(ByteReader& in);

// Lists are in order of number. An entity that is not among the `earlier` differs from its baseline.
struct EntityBasis {
  std::span<const EntityState> earlier;
  std::span<const EntityState> baselines;
};
void write_entities(ByteWriter& out, std::span<const EntityState> entities, const EntityBasis& basis, int player_slots);
std::vector<EntityState> read_entities(ByteReader& in, const EntityBasis& basis);

void write_player(ByteWriter& out, const PlayerState& from, const PlayerState& to);
PlayerState read_player(ByteReader& in, PlayerState from);

void write_command(ByteWriter& out, const UserCommand& from, const UserCommand& to);
UserCommand read_command(ByteReader& in, UserCommand from);

}  // namespace mesquite::games::quake2
