#include "games/quake2/client/listener.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake2 {
namespace {

bool is_far(Vec3 from, Vec3 to, float limit) {
  return std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), std::abs(to.z - from.z)}) > limit;
}

SeenEntity seen_after(const SeenEntity* before, const EntityState& now) {
  const bool has_teleported = now.event == EntityEvent::PlayerTeleport || now.event == EntityEvent::OtherTeleport;
  if (before != nullptr && !has_teleported && before->current.models == now.models &&
      !is_far(before->current.origin, now.origin, 512)) {
    return {now, before->current, false};
  }
  SeenEntity seen{now, now};
  if (now.event != EntityEvent::OtherTeleport) seen.previous.origin = now.old_origin;
  return seen;
}

bool is_direction(std::string_view name) {
  return name == "cmd" || name == "precache" || name == "changing" || name == "reconnect" || name == "disconnect";
}

}  // namespace

void Listener::hear(ByteSpan messages) {
  for (ByteReader in(messages, where_, "It is damaged, or was made for another program."); !in.at_end();) {
    const ServerMessage next = decoder_.read(in);
    std::visit([this](const auto& message) { on(message); }, next);
    if (tape) tape->add(next, state, decoder_);
  }
  if (tape) tape->end_packet();
}

void Listener::notice(const Event& event) {
  if (state.events.size() < max_events_in_a_step) state.events.push_back(event);
}

void Listener::load_map() {
  KnownLevel& level = state.level;
  if (level.collision) return;
  if (!assets_->files().contains(level.map_path())) {
    const std::string& folder = level.listing.folder;
    const bool lacks_mod = !folder.empty() && std::ranges::none_of(assets_->folders(), [&](const GameFolder& own) {
      return equal_ignoring_case(own.name, folder);
    });
    throw DataError(where_,
                    fmt::format("it needs the map {}, which {} does not have", printable(map_name(level.map_path())),
                                assets_->name()),
                    lacks_mod ? fmt::format("It is for the mod {}: name that with --mod.", printable(folder))
                              : "Name its game with --game, and the map with --mod.");
  }
  level.collision = assets_->collision(level.map_path());
}

void Listener::on(message::NewLevel listing) {
  // They name the last level's entities and sounds.
  std::erase_if(state.events, [](const Event& event) {
    return !std::holds_alternative<message::Print>(event) && !std::holds_alternative<message::ConsoleText>(event);
  });
  ++state.levels_begun;
  state.level = {.listing = std::move(listing)};
  if (state.level.listing.player < 0) {
    const std::string name = to_lower(state.level.listing.title);
    state.level.interlude = {(name.ends_with(".pcx") ? "pics/" : "video/") + name};
  }
}

// The status bar is sent whole, and then again from each of its later places. Some send it in pieces.
void Listener::on(message::ConfigString string) {
  KnownLevel& level = state.level;
  if (string.number > config::status_bar && string.number < config::air_acceleration) {
    std::string& bar = level.config_strings[config::status_bar];
    if (bar.size() == (string.number - config::status_bar) * config::place_size) bar += string.text;
  } else {
    level.config_strings[string.number] = std::move(string.text);
  }
  ++level.config_changes;
}

void Listener::on(const message::Frame& frame) {
  KnownLevel& level = state.level;
  if (!frame.is_whole || level.interlude || state.levels_begun == 0) return;
  load_map();
  const bool follows = level.frames > 0 && frame.number == std::int64_t{frame_number_} + 1;
  frame_number_ = frame.number;

  std::vector<SeenEntity> entities;
  entities.reserve(frame.entities.size());
  for (const EntityState& entity : frame.entities) {
    entities.push_back(seen_after(follows ? level.entity(entity.number) : nullptr, entity));
    if (entity.event != EntityEvent::None) notice(entity);
  }
  level.entities = std::move(entities);
  const bool has_jumped = is_far(units_of(level.player.move.origin), units_of(frame.player.move.origin), 256);
  level.previous_player = follows && !has_jumped ? level.player : frame.player;
  level.player = frame.player;
  level.open_areas = frame.open_areas;
  level.frame_time = frame.number * frame_seconds;
  keep_score(frame);
  ++level.frames;
}

// The protocol does not say that a level is finished. It has been if the player is held at an intermission, or goes on
// to another map.
void Listener::keep_score(const message::Frame& frame) {
  constexpr std::size_t most_results = 1000;
  if (state.level.frames == 0) {
    std::string map = printable(map_name(state.level.map_path()));
    if (!results_.empty() && results_.back().map != map) results_.back().finished = true;
    if (results_.size() == most_results) results_.erase(results_.begin());
    results_.push_back({.map = std::move(map)});
  }
  game::LevelResult& result = results_.back();
  const MoveState& move = frame.player.move;
  result.finished |= move.kind == MoveKind::Frozen && !move.flags.has(MoveFlag::NoPrediction);
  if (!result.finished) ++result.tics;
}

void Listener::on(const message::ConsoleText& stuffed) {
  constexpr std::size_t most_directions = 64;
  const std::string lines = stuffed_text_.add(stuffed.text);
  std::string for_console;
  for (std::string_view rest = lines; !rest.empty();) {
    const std::string_view command = brush::take_command(rest);
    if (brush::CommandLine line(command); !is_direction(line.name())) {
      for_console += std::string(command) + '\n';
    } else if (directions_.size() < most_directions) {
      directions_.push_back(std::move(line));
    }
  }
  if (!for_console.empty()) notice(message::ConsoleText{std::move(for_console)});
}

}  // namespace mesquite::games::quake2
