// All that a server has told one client. It is the same whether the server is local, remote or recorded.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "game/inspector.hpp"
#include "games/quake1/assets.hpp"
#include "games/quake1/protocol/codec.hpp"

namespace mesquite::games::quake1 {

// Of each: entities in view, pieces of scenery, ambient sounds, and one step's events.
inline constexpr std::size_t max_client_things = 32768;

struct Score {
  std::string name;  // Empty if nobody has the slot.
  std::int16_t frags = 0;
  std::uint8_t colours = 0;
};

enum class Phase : std::uint8_t { Playing, Intermission, Finale, Cutscene, Count };

// What is forgotten when another level begins.
struct KnownLevel {
  message::NewLevel listing;
  std::uint8_t sign_on = 0;  // The last stage that the server has reached.
  std::uint16_t view_entity = 0;
  std::vector<Looks> baselines;
  std::vector<Looks> scenery;
  std::vector<message::AmbientSound> ambient_sounds;
  std::vector<std::string> light_styles;
  std::vector<Score> scores;
  std::array<std::int32_t, static_cast<std::size_t>(Stat::Count)> stats{};

  // The last snapshot.
  std::uint32_t snapshots = 0;
  float time = 0;
  float previous_time = 0;
  std::vector<message::Update> entities;
  message::PlayerStatus status;
  Vec3 origin;  // The view entity's.

  Phase phase = Phase::Playing;
  float finished_at = 0;
  std::string story;
  bool is_paused = false;

  std::int32_t& stat(Stat which) { return stats[static_cast<std::size_t>(which)]; }
  std::int32_t stat(Stat which) const { return stats[static_cast<std::size_t>(which)]; }
  bool is_visible() const { return sign_on >= 3 && snapshots > 1; }
};

struct ClientState {
  KnownLevel level;
  Model world;
  std::vector<game::LevelResult> results;  // Of the levels before this one.
  std::uint32_t levels_begun = 0;
  std::uint8_t music_track = 0;

  Vec3 view_angles;
  // The moment on the level's clock that is shown, which trails the last snapshot, and the same a step ago.
  double clock = 0;
  double previous_clock = 0;

  // This step's messages that leave no other trace: sounds, effects and text.
  std::vector<ServerMessage> events;
  bool is_dismissed = false;

  // Throws DataError, which names `where`.
  void receive(ByteSpan bytes, const Assets& assets, const std::string& where);

  Dialect dialect() const { return {level.listing.protocol, level.baselines}; }
  game::Progress progress() const;
};

void write_client(ArchiveWriter& archive, const ClientState& client);
// Throws DataError.
ClientState read_client(ArchiveReader& archive, const Assets& assets);

// Throws DataError unless the game has that map, in the version that the level was made with.
Model load_world(const message::NewLevel& listing, const Assets& assets, const std::string& where);
// Those that the map itself must have.
std::size_t count_parts(const message::NewLevel& listing);

}  // namespace mesquite::games::quake1
