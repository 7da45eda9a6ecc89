// States as their differences from earlier ones. A field keeps only as many bits as the protocol gives it.
#pragma once

#include <cstdint>

#include "games/quake3/protocol/bit_stream.hpp"
#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

inline constexpr int entity_number_bits = 10;

// Bit for bit.
bool is_same(const EntityState& a, const EntityState& b);

// Neither deals with the entity's number. Those that read change the earlier state into the later.
void write_delta(BitWriter& out, const EntityState& from, const EntityState& to);
void read_delta(BitReader& in, EntityState& state);

void write_delta(BitWriter& out, const PlayerState& from, const PlayerState& to);
void read_delta(BitReader& in, PlayerState& state);

// The key hides the values from a proxy that would aim for the player.
void write_delta(BitWriter& out, std::int32_t key, const UserCommand& from, const UserCommand& to);
void read_delta(BitReader& in, std::int32_t key, UserCommand& command);

}  // namespace mesquite::games::quake3
