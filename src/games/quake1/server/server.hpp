// A Quake server: a level, and the clients that outlast it. It is a value, which sees bytes but no socket or clock. The
// other files in this folder are its parts. Any of their functions may throw GameFault.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "games/brush/area_tree.hpp"
#include "games/brush/random.hpp"
#include "games/brush/variables.hpp"
#include "games/quake1/assets.hpp"
#include "games/quake1/protocol/codec.hpp"
#include "games/quake1/server/shared_memory.hpp"
#include "net/rate_limit.hpp"
#include "vm/quakec/machine.hpp"

namespace mesquite::games::quake1 {

// In instructions or their worth of other work. A frame of the busiest maps takes about a million.
inline constexpr std::int64_t frame_budget = 100'000'000;
inline constexpr std::int64_t loading_budget = 1'000'000'000;
// Of what waits to be sent to one client, or to be obeyed.
inline constexpr std::size_t max_backlog = std::size_t{4} << 20;

// The models or the sounds of a level, numbered from 1.
class NameList {
 public:
  const std::vector<std::string>& names() const { return names_; }
  // Zero if it is not there.
  std::uint16_t find(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found != numbers_.end() ? found->second : 0;
  }
  void add(std::string_view name) {
    names_.emplace_back(name);
    numbers_.emplace(name, names_.size());
  }

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::uint16_t, std::less<>> numbers_;
};

// What the engine keeps beside an entity's fields.
struct Slot {
  bool is_free = false;
  float freed_at = 0;

  // The leaves that its bounds reached when they were last looked up, unless there were too many.
  std::optional<Box> located_bounds;
  std::vector<std::uint32_t> leaves;
};

struct Level {
  // With only the map's own models, and the world entity. Throws DataError.
  Level(const Assets& assets, std::string_view map);

  const formats::quake::Bsp& bsp() const { return *models[1].bsp; }

  std::string name;
  vm::quakec::Machine machine;
  // Where fields are that only some programs have.
  std::optional<std::uint32_t> gravity_field, alpha_field, scale_field, more_items_field;

  NameList model_names;
  NameList sound_names;
  std::vector<Model> models;  // By number, as is the next.
  std::vector<Text> model_texts;

  std::vector<Slot> slots;
  std::vector<Looks> baselines;
  brush::AreaTree areas;
  std::vector<std::string> light_styles;

  double time = 1;
  double frame_seconds = step_seconds;
  bool is_loading = true;
  bool is_paused = false;
  bool is_resumed = false;  // From a text save, so the player's entity is there already.
  bool is_ending = false;

  // The one player that monsters can notice just now, and where they were.
  std::uint32_t noticed_player = 0;
  std::uint32_t noticed_leaf = 0;
  double noticed_at = 0;

  Protocol protocol;
  std::vector<Bytes> sign_on;  // For each client as it arrives.
  ByteWriter events;           // This frame's, for everyone, which may be lost.
  ByteWriter news;             // The same, but reliable.
};

struct Client {
  enum class Stage : std::uint8_t { Absent, Told, Furnished, Spawned, Playing, Leaving, Count };

  Stage stage = Stage::Absent;
  bool is_local = false;
  bool has_precise_aim = false;
  std::string address;
  std::string name;
  Text name_text = Text::Empty;
  std::uint8_t colours = 0;
  std::int16_t frags = 0;
  Carried carried{};
  request::Move move;
  float delay = 0;
  net::RateLimit commands;

  ByteWriter unsealed;  // Reliable, and perhaps half a message.
  // Reliable messages, in order. An empty one keeps its neighbours a frame apart.
  std::vector<Bytes> outbox;
  Bytes datagram;  // The newest.

  bool is_present() const { return stage != Stage::Absent && stage != Stage::Leaving; }
};

// The variables that physics reads many times a frame.
struct Physics {
  float gravity, friction, edge_friction, stop_speed, top_speed, acceleration, top_velocity;
  bool climbs_steps;
  // Leaning bends a player's path a little. Its variables are the view's, so a server with no console has no lean, as
  // other engines' dedicated servers have none.
  float lean, lean_speed;
};

// Those that every server has.
std::span<const brush::DefaultValue> server_variables();

struct Server {
  // Throws DataError.
  Server(std::shared_ptr<const Assets> game_assets, brush::Variables first_variables, std::size_t player_slots,
         std::string_view map);

  Body& operator[](Entity entity) { return *reinterpret_cast<Body*>(level.machine.fields_of(entity)); }
  const Body& operator[](Entity entity) const {
    return *reinterpret_cast<const Body*>(level.machine.fields_of(entity));
  }
  Globals& globals() { return *reinterpret_cast<Globals*>(level.machine.globals()); }
  const Globals& globals() const { return *reinterpret_cast<const Globals*>(level.machine.globals()); }
  std::string_view text(Text text) const { return level.machine.text(text); }
  // Zero if the program has no such field.
  float optional_field(Entity entity, std::optional<std::uint32_t> field) const {
    return field ? vm::quakec::load<float>(level.machine.fields_of(entity), *field) : 0;
  }

  std::size_t entity_count() const { return level.slots.size(); }
  bool is_free(Entity entity) const { return level.slots[number_of(entity)].is_free; }
  Entity entity_of(const Client& client) const { return entity_numbered(&client - clients.data() + 1); }
  // Null if it is no player's entity.
  Client* client_of(Entity entity) {
    return number_of(entity) - 1 < clients.size() ? &clients[number_of(entity) - 1] : nullptr;
  }

  void run(Function function);
  // With `self`, `other` and `time` set.
  void run(Function function, Entity self, Entity other = Entity::World);
  void set_variable(std::string_view name, std::string_view value);

  Dialect dialect() const { return {level.protocol, level.baselines}; }
  void write(ByteWriter& out, ServerMessage message) const { write_message(out, dialect(), std::move(message)); }
  // For whoever runs the server.
  void report(std::string_view text);
  void announce(std::string_view text);

  std::shared_ptr<const Assets> assets;
  brush::Variables variables;
  Physics physics{};
  brush::Random random;
  float runes = 0;  // What programs call serverflags.
  std::vector<Client> clients;
  Level level;
  double uptime = 0;
  std::optional<Vec3> camera;  // If set, clients are sent what can be seen from there.

  std::string orders;  // Commands from the program, for the end of the frame.
  // The host takes these two.
  std::string reports;
  std::string for_console;
};

void write_server(ArchiveWriter& archive, const Server& server);
// Throws DataError.
Server read_server(ArchiveReader& archive, std::shared_ptr<const Assets> assets);

}  // namespace mesquite::games::quake1
