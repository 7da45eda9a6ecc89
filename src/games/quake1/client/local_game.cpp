#include "games/quake1/client/local_game.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "games/quake1/server/clients.hpp"
#include "games/quake1/server/commands.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/levels.hpp"
#include "games/quake1/server/snapshots.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr std::uint32_t save_version = 1;

brush::Variables variables_for(const game::Setup& setup) {
  brush::Variables variables(server_variables());
  for (std::string_view rest = setup.orders; !rest.empty();) {
    const brush::CommandLine line(brush::take_command(rest));
    if (line.name() == "set") variables.set(line[1], line[2]);
    if (variables.contains(line.name()) && line.size() > 1) variables.set(line.name(), line[1]);
  }
  if (setup.skill) {
    if (*setup.skill > 3)
      throw DataError(fmt::format("--skill {}", *setup.skill), "Quake's skills are 0 to 3", "Name one of those.");
    variables.set("skill", std::to_string(*setup.skill));
  }
  if (setup.has("deathmatch") || setup.has("altdeath")) variables.set("deathmatch", setup.has("altdeath") ? "2" : "1");
  if (setup.has("coop") || setup.has("solo-net")) variables.set("coop", "1");
  if (setup.has("nomonsters")) variables.set("nomonsters", "1");
  if (const auto protocol = setup.options.find("protocol"); protocol != setup.options.end()) {
    if (protocol->second != "15" && protocol->second != "666" && protocol->second != "999")
      throw DataError("--protocol " + protocol->second, "there is no such protocol", "Use 15, 666 or 999.");
    variables.set("sv_protocol", protocol->second);
  }
  return variables;
}

// Doom's way of naming a map, "1 2", is taken too.
std::string choose_map(const Assets& assets, std::string name) {
  if (const std::size_t space = name.find(' '); space != std::string::npos && !assets.files().contains(map_path(name)))
    name = fmt::format("e{}m{}", name.substr(0, space), name.substr(space + 1));
  name = map_name(name);
  if (assets.files().contains(map_path(name))) return name;
  constexpr std::size_t most_listed = 20;
  std::vector<std::string> maps = playable_maps(assets.files());
  if (maps.size() > most_listed) {
    maps.resize(most_listed);
    maps.emplace_back("and more");
  }
  throw DataError(printable(name), "there is no such map in " + assets.name(),
                  fmt::format("It has {}.", printable(fmt::format("{}", fmt::join(maps, ", ")))));
}

}  // namespace

bool names_rules_for_many(const game::Setup& setup) {
  const brush::Variables variables = variables_for(setup);
  return variables.number("deathmatch") != 0 || variables.number("coop") != 0;
}

Server start_server(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, std::size_t player_slots) {
  const std::string map = choose_map(*assets, setup.map);
  Server server(assets, variables_for(setup), player_slots, map);
  faults_as_errors(map, [&] { populate(server); });
  return server;
}

LocalGame::LocalGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup)
    : ClientGame(assets, "the game's own server", setup), server_(start_server(assets, setup, 1)) {
  faults_as_errors(server_.level.name, [&] { admit(server_, "local", true, true); });
  receive(take_reliable(seat()));
}

LocalGame::LocalGame(const std::shared_ptr<const Assets>& assets, const formats::quake::TextSave& save,
                     std::string_view where)
    : LocalGame(assets, {.map = std::string(save.map), .skill = save.skill}) {
  faults_as_errors(where, [&] {
    resume(server_, save, where);
    finish_signing_on();
  });
}

void LocalGame::start_at(Vec3 origin, std::optional<Vec3> angles) {
  start_origin_ = origin;
  start_angles_ = angles;
}

void LocalGame::exchange(const Intent& intent) {
  if (seat().stage != Client::Stage::Playing) {
    const Vec3 aim = client_.view_angles;
    finish_signing_on();
    // A script's first step has an aim of its own, but a player's was taken before they knew where they faced.
    if (start_origin_) client_.view_angles = start_angles_.value_or(aim);
    start_origin_.reset();
  }
  obey(intent.orders);
  quake1::receive(server_, seat(), encode_move(intent, true));
  run_frame(server_, intent.stands_still);
  hear_server();
  finish_signing_on();
  console_text_ = std::exchange(server_.for_console, {});
  if (!server_.reports.empty()) client_.events.emplace_back(message::Print{std::exchange(server_.reports, {})});
  if (!seat().is_present()) throw GameFault("The game's own server has sent the player away.");
  client_.clock = client_.level.time;
  if (client_.clock - client_.previous_clock > 2 * step_seconds) client_.previous_clock = client_.clock;
}

void LocalGame::obey(std::string_view orders) {
  while (!orders.empty()) {
    const brush::CommandLine line(brush::take_command(orders));
    try {
      if (line.size() == 0 || obey_operator(server_, line)) {
        hear_server();
        finish_signing_on();
        continue;
      }
    } catch (const DataError& error) {
      // Unless a new level was half made, nothing has changed.
      if (server_.level.is_loading) throw;
      server_.report(std::string(error.what()) + '\n');
      continue;
    }
    ByteWriter out;
    write_request(out, {}, request::Command{line.spelled()});
    quake1::receive(server_, seat(), out.bytes());
  }
}

void LocalGame::hear_server() {
  const Bytes datagram = std::exchange(seat().datagram, {});
  // It was made before any change of level that the reliable messages tell of.
  receive(datagram);
  while (!seat().outbox.empty()) receive(take_reliable(seat()));
}

// With no time passing, so that a new level has its player from the first frame.
void LocalGame::finish_signing_on() {
  const std::uint32_t snapshots = client_.level.snapshots;
  for (Bytes reply; !(reply = take_sign_on_reply()).empty(); hear_server()) quake1::receive(server_, seat(), reply);
  if (client_.level.snapshots == snapshots) return;
  if (const Entity player = server_.entity_of(seat()); start_origin_) {
    server_[player].origin = server_[player].oldorigin = *start_origin_;
    server_[player].fixangle = 0;
    place(server_, player);
  }
  write_snapshots(server_);
  hear_server();
}

void LocalGame::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  write_server(archive, server_);
  write_client(archive, client_);
  archive.write(steps_);
  archive.write(name_command_);
  archive.write(colour_command_);
}

void LocalGame::restore(ArchiveReader& archive) {
  archive.version(save_version);
  LocalGame loaded = *this;
  loaded.server_ = read_server(archive, assets_);
  loaded.client_ = read_client(archive, *assets_);
  archive(loaded.steps_, loaded.name_command_, loaded.colour_command_);
  archive.require(loaded.server_.clients.size() == 1 && loaded.seat().is_local, "it is not a game for one");
  loaded.fault_.clear();
  loaded.start_origin_.reset();
  loaded.expect_sign_on(loaded.seat().stage == Client::Stage::Told);
  *this = std::move(loaded);
}

void LocalGame::resume_from(const game::Game& other) {
  const ClientState& theirs = dynamic_cast<const ClientGame&>(other).client();
  start_at(theirs.level.origin, theirs.view_angles);
}

}  // namespace mesquite::games::quake1
