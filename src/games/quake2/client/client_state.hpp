// All that one client knows, which is all that a view reads. It is the same whether the server is local, remote or
// recorded.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/console.hpp"
#include "games/quake2/protocol/messages.hpp"

namespace mesquite::games::quake2 {

class CollisionMap;

// One that is in the last frame.
struct SeenEntity {
  EntityState current;
  // What to move it from. If it is new, this is `current` at its old origin.
  EntityState previous;
  bool is_new = true;  // It was not in the frame before, or has jumped, or has become something else.
};

// What happens once. An EntityState is there for its `event`.
using Event = std::variant<message::Sound, message::TempEntity, message::PlayerFlash, message::MonsterFlash,
                           message::Print, message::CentrePrint, message::ConsoleText, EntityState>;

// Where the player is, before the player state's view offset and kick are added.
struct Stance {
  Vec3 origin;  // Predicted where it can be, with stairs and the server's corrections smoothed.
  Vec3 angles;
};

// What is shown in place of a level.
struct Interlude {
  std::string path;  // "video/ntro.cin" or "pics/victory.pcx".

  bool is_picture() const { return path.ends_with(".pcx"); }
};

// What is forgotten when another level begins.
struct KnownLevel {
  message::NewLevel listing;
  std::vector<std::string> config_strings = std::vector<std::string>(config::count);
  std::uint32_t config_changes = 0;
  std::shared_ptr<const CollisionMap> collision;  // Set by the time that there is a frame.
  std::optional<Interlude> interlude;             // The clock says for how long it has shown.

  // The last frame, and the one before it.
  std::uint32_t frames = 0;  // How many have come.
  double frame_time = 0;     // On the clock. The one before is always `frame_seconds` earlier.
  PlayerState player;
  PlayerState previous_player;       // The same as `player` after a teleport.
  std::vector<SeenEntity> entities;  // In order of number.
  Bytes open_areas;

  std::string layout;
  std::vector<std::int16_t> inventory = std::vector<std::int16_t>(max_precached);

  // In seconds: the moment that is shown, which trails the last frame by up to a frame, and the same a step ago.
  double clock = 0;
  double previous_clock = 0;
  Stance stance;
  Stance previous_stance;
  bool is_steered = false;  // The angles are the player's own, so a turn that no step has taken yet can be added.

  // Empty if there is no such number.
  std::string_view config_string(int number) const;
  std::string_view map_path() const { return config_string(config::models + 1); }
  int own_entity() const { return listing.player + 1; }
  int player_slots() const;
  // Null if it is not in the last frame.
  const SeenEntity* entity(int number) const;

  bool is_loading() const { return frames == 0 && !interlude; }
  // `fraction` is of a step, as in game::FrameTime.
  double clock_at(float fraction) const { return previous_clock + (clock - previous_clock) * fraction; }
  // From 0 at the frame before to 1 at the last.
  float frame_fraction(double time) const;
};

struct ClientState {
  KnownLevel level;
  std::uint32_t levels_begun = 0;                // Loading a save and starting an interlude count too.
  std::vector<Event> events;                     // This step's, in order.
  game::Author author = game::Author::Stranger;  // Of its ConsoleText, which is always whole commands.
  bool is_paused = false;
};

}  // namespace mesquite::games::quake2
