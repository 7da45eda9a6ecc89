// What a server sends: the number of the client's last command that it has, then parts that each begin with a
// ServerPart, and then ServerPart::End. Those that write a part write that byte too; those that read one expect it to
// have been read, and show failure as BitReader::has_failed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/protocol/bit_stream.hpp"
#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

// A snapshot can be a difference from one up to this many messages older, less one.
inline constexpr int snapshots_kept = 32;
// As many as a module can be shown.
inline constexpr std::size_t max_snapshot_entities = 256;
// Of all config strings that are not empty, each with a closing zero, and one zero more.
inline constexpr std::size_t max_config_text_size = 16000;

enum class ServerPart : std::uint8_t {
  Nothing = 1,
  GameState,
  ConfigString,  // This and the next lie within a game state.
  Baseline,
  Command,
  Download,
  Snapshot,
  End,
  SpeexVoice,
  OpusVoice,
};

inline void write_part(BitWriter& out, ServerPart part) { out.u8(static_cast<std::uint8_t>(part)); }

// It is read as an i32 and a text.
void write_server_command(BitWriter& out, std::int32_t number, std::string_view text);
// The commands that tell a client of a changed config string: one `cs`, or `bcs0`, `bcs1` and `bcs2` for a long one.
std::vector<std::string> config_string_commands(int index, std::string_view text);

// What an entity is a difference from when the older snapshot lacks it. There are max_entities, by number.
using Baselines = std::span<const EntityState>;

struct GameStateNumbers {
  std::int32_t last_command = 0;  // Of the server's.
  std::int32_t client = 0;
  std::int32_t checksum_feed = 0;
};

struct GameState {
  GameStateNumbers numbers;
  std::vector<std::string> config_strings = std::vector<std::string>(max_config_strings);
  std::vector<EntityState> baselines = std::vector<EntityState>(max_entities);
};

void write_game_state(BitWriter& out, const GameStateNumbers& numbers, std::span<const std::string> config_strings,
                      Baselines baselines);
GameState read_game_state(BitReader& in);

struct Snapshot {
  // The modules fix these numbers.
  enum Flag : std::uint8_t { RateDelayed = 1, NotActive = 2, RestartToggle = 4 };

  std::int32_t server_time = 0;
  std::uint8_t flags = 0;
  std::uint8_t area_bytes = 0;  // How much of the mask is sent.
  AreaMask hidden_areas{};
  PlayerState player;
  std::vector<EntityState> entities;  // In the order of their numbers, which are from 0 to world_entity.
};

// `older` went out `age` messages before this one. If it is null, the snapshot stands alone.
void write_snapshot(BitWriter& out, const Snapshot& snapshot, const Snapshot* older, int age, Baselines baselines);

// A snapshot is read in two steps, since the first tells which older one the second needs. Zero is none.
int read_snapshot_age(BitReader& in, Snapshot& snapshot);
void read_snapshot_rest(BitReader& in, Snapshot& snapshot, const Snapshot* older, Baselines baselines);

void write_entities(BitWriter& out, std::span<const EntityState> entities, std::span<const EntityState> older,
                    Baselines baselines);
std::vector<EntityState> read_entities(BitReader& in, std::span<const EntityState> older, Baselines baselines);

// Either kind.
void skip_voice(BitReader& in);

}  // namespace mesquite::games::quake3
