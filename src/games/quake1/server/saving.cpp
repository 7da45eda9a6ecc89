// A server in a saved game, between two frames.
#include <algorithm>

#include "games/quake1/server/server.hpp"

namespace mesquite {

void fields(auto& archive, ByteWriter& writer) {
  Bytes bytes = writer.bytes();
  archive(bytes);
  if (bytes != writer.bytes()) writer = ByteWriter().append(bytes);
}

}  // namespace mesquite

namespace mesquite::games::quake1 {

void fields(auto& archive, Slot& slot) { archive(slot.is_free, slot.freed_at); }

void fields(auto& archive, Client& client) {
  archive(client.stage, client.is_local, client.has_precise_aim, client.address, client.name, client.name_text,
          client.colours, client.frags, client.carried, client.move, client.delay, client.commands, client.unsealed,
          client.outbox, client.datagram);
}

namespace {

// What must be known before there can be a Level to read the rest into.
struct Outline {
  std::string map;
  std::uint32_t program_checksum = 0;
  std::vector<std::string> models;
  std::vector<std::string> sounds;
};

void fields(auto& archive, Outline& outline) {
  archive(outline.map, outline.program_checksum, outline.models, outline.sounds);
}

struct Rest {
  Server& server;
};

void fields(auto& archive, Rest& rest) {
  Server& server = rest.server;
  Level& level = server.level;
  archive(server.variables, server.random, server.runes, server.clients, server.uptime, server.orders);
  archive(level.machine, level.model_texts, level.slots, level.baselines, level.areas, level.light_styles, level.time,
          level.is_paused, level.is_resumed, level.is_ending, level.noticed_player, level.noticed_leaf,
          level.noticed_at, level.protocol, level.sign_on, level.events, level.news);
}

bool is_sound(const Server& server) {
  const Level& level = server.level;
  const std::size_t players = server.clients.size();
  return players >= 1 && players <= max_players && level.slots.size() == level.machine.entity_count() &&
         level.slots.size() > players && level.areas.is_within(level.slots.size()) &&
         level.model_texts.size() == level.models.size() && level.light_styles.size() == light_style_count &&
         level.noticed_player <= players && level.noticed_leaf < level.bsp().map.leaves.size() && level.time >= 0 &&
         level.time < 1e9;
}

}  // namespace

void write_server(ArchiveWriter& archive, const Server& server) {
  const Level& level = server.level;
  archive.write(
      Outline{level.name, level.machine.program().checksum(), level.model_names.names(), level.sound_names.names()});
  archive.write(Rest{const_cast<Server&>(server)});
}

Server read_server(ArchiveReader& archive, std::shared_ptr<const Assets> assets) {
  Outline outline;
  archive(outline);
  Server server(std::move(assets), {}, 1, outline.map);
  Level& level = server.level;
  archive.require(outline.program_checksum == level.machine.program().checksum(),
                  "it was saved with another progs.dat");
  const std::vector<std::string> parts = level.model_names.names();
  const auto is_part = [](const std::string& name) { return name.starts_with('*'); };
  archive.require(outline.models.size() < max_precached && outline.sounds.size() < max_precached &&
                      outline.models.size() >= parts.size() &&
                      std::equal(parts.begin(), parts.end(), outline.models.begin()) &&
                      std::cmp_equal(std::ranges::count_if(outline.models, is_part) + 1, parts.size()),
                  "it was saved with another version of its map");
  for (const std::string& name : std::span(outline.models).subspan(parts.size())) {
    level.model_names.add(name);
    level.models.push_back(server.assets->model(name));
  }
  for (const std::string& name : outline.sounds) level.sound_names.add(name);

  Rest rest{server};
  archive(rest);
  archive.require(is_sound(server), "the level's state is damaged");
  level.is_loading = false;
  level.machine.set_budget(frame_budget);
  server.set_variable("registered", server.assets->is_registered() ? "1" : "0");
  return server;
}

}  // namespace mesquite::games::quake1
