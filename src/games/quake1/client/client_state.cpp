#include "games/quake1/client/client_state.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake1 {

namespace message {
void fields(auto& archive, Update& update) { archive(update.entity, update.looks, update.walks); }
}  // namespace message

void fields(auto& archive, Score& score) { archive(score.name, score.frags, score.colours); }

void fields(auto& archive, KnownLevel& level) {
  archive(level.listing, level.sign_on, level.view_entity, level.baselines, level.scenery, level.ambient_sounds,
          level.light_styles, level.scores, level.stats, level.snapshots, level.time, level.previous_time,
          level.entities, level.status, level.origin, level.phase, level.finished_at, level.story, level.is_paused);
}

void fields(auto& archive, ClientState& client) {
  archive(client.level, client.results, client.levels_begun, client.music_track, client.view_angles, client.clock,
          client.previous_clock);
}

namespace {

using namespace message;

game::LevelResult result_of(const KnownLevel& level) {
  const bool is_finished = level.phase == Phase::Intermission || level.phase == Phase::Finale;
  return {.map = printable(map_name(level.listing.models.front())),
          .finished = is_finished,
          .tics = std::max(rounded((is_finished ? level.finished_at : level.time) * steps_per_second), 0),
          .kills = level.stat(Stat::Monsters),
          .total_kills = level.stat(Stat::TotalMonsters),
          .secrets = level.stat(Stat::Secrets),
          .total_secrets = level.stat(Stat::TotalSecrets)};
}

class Receiver {
 public:
  Receiver(ClientState& client, const Assets& assets, const std::string& where)
      : client_(client), level_(client.level), assets_(assets), where_(where) {}

  void operator()(NewLevel& listing) {
    client_.world = load_world(listing, assets_, where_);
    if (client_.levels_begun++ > 0 && client_.results.size() < max_client_things) {
      // A level may lead to another with no intermission, but leads to itself only when the player has died.
      game::LevelResult& result = client_.results.emplace_back(result_of(level_));
      result.finished |= listing.models.front() != level_.listing.models.front() && level_.stat(Stat::Health) > 0;
    }
    level_ = {.light_styles = std::vector<std::string>(light_style_count),
              .scores = std::vector<Score>(listing.player_slots)};
    level_.listing = std::move(listing);
    client_.events.clear();
    client_.clock = client_.previous_clock = 0;
  }

  void operator()(const Time& time) {
    level_.previous_time = std::exchange(level_.time, time.seconds);
    level_.entities.clear();
    ++level_.snapshots;
  }

  void operator()(const Update& update) {
    add(level_.entities, update);
    if (update.entity == level_.view_entity) level_.origin = update.looks.origin;
  }

  void operator()(const Baseline& baseline) {
    if (baseline.entity >= level_.baselines.size()) level_.baselines.resize(baseline.entity + 1);
    level_.baselines[baseline.entity] = baseline.looks;
  }

  void operator()(const PlayerStatus& status) {
    level_.status = status;
    level_.stat(Stat::Health) = status.health;
  }

  void operator()(const SetStat& change) {
    if (change.stat < level_.stats.size()) level_.stats[change.stat] = change.value;
  }

  void operator()(LightStyle& style) {
    if (style.style < level_.light_styles.size()) level_.light_styles[style.style] = std::move(style.pattern);
  }

  void operator()(const Scenery& scenery) { add(level_.scenery, scenery.looks); }
  void operator()(const AmbientSound& sound) { add(level_.ambient_sounds, sound); }
  void operator()(const SetView& view) { level_.view_entity = view.entity; }
  void operator()(const SetAngles& change) { client_.view_angles = change.angles; }
  void operator()(const SetName& change) { score(change.player).name = change.name.substr(0, 31); }
  void operator()(const SetFrags& change) { score(change.player).frags = change.frags; }
  void operator()(const SetColours& change) { score(change.player).colours = change.colours; }
  void operator()(const Pause& pause) { level_.is_paused = pause.is_paused != 0; }
  void operator()(const SignOn& sign_on) { level_.sign_on = sign_on.stage; }
  void operator()(const Music& music) { client_.music_track = music.track; }
  void operator()(const KilledMonster& /*kill*/) { count_one(Stat::Monsters); }
  void operator()(const FoundSecret& /*secret*/) { count_one(Stat::Secrets); }
  void operator()(const Intermission& /*start*/) { enter(Phase::Intermission, {}); }
  void operator()(const Finale& finale) { enter(Phase::Finale, finale.text); }
  void operator()(const Cutscene& scene) { enter(Phase::Cutscene, scene.text); }
  void operator()(const Disconnect& /*goodbye*/) { client_.is_dismissed = true; }

  template <class Event>
  void operator()(const Event& event) {
    add(client_.events, ServerMessage(event));
  }
  template <class Message>
  void operator()(Message& message) {
    (*this)(std::as_const(message));
  }

 private:
  template <class Thing>
  static void add(std::vector<Thing>& things, Thing thing) {
    if (things.size() < max_client_things) things.push_back(std::move(thing));
  }

  // Mods with bots use slots that the server does not have.
  Score& score(std::size_t player) { return player < level_.scores.size() ? level_.scores[player] : nobody_; }

  void count_one(Stat stat) { level_.stat(stat) = static_cast<std::int32_t>(level_.stat(stat) + 1U); }

  // The level's time is that of its first ending.
  void enter(Phase phase, const std::string& story) {
    if (level_.phase == Phase::Playing || level_.phase == Phase::Cutscene) level_.finished_at = level_.time;
    level_.phase = phase;
    level_.story = story;
  }

  ClientState& client_;
  KnownLevel& level_;
  const Assets& assets_;
  const std::string& where_;
  Score nobody_;
};

}  // namespace

void ClientState::receive(ByteSpan bytes, const Assets& assets, const std::string& where) {
  Receiver receiver(*this, assets, where);
  for (ByteReader in(bytes, where, "It is damaged, or needs another engine."); !in.at_end();) {
    ServerMessage message = read_message(in, dialect());
    std::visit(receiver, message);
  }
}

game::Progress ClientState::progress() const {
  game::Progress progress{.origin = {level.origin.x, level.origin.y, level.origin.z},
                          .health = level.stat(Stat::Health),
                          .levels = results};
  if (levels_begun > 0) progress.levels.push_back(result_of(level));
  return progress;
}

void write_client(ArchiveWriter& archive, const ClientState& client) { archive.write(client); }

ClientState read_client(ArchiveReader& archive, const Assets& assets) {
  ClientState client;
  archive(client);
  const KnownLevel& level = client.level;
  archive.require(client.levels_begun > 0 && !level.listing.models.empty() &&
                      level.light_styles.size() == light_style_count && std::abs(client.clock) < 1e9 &&
                      std::abs(client.previous_clock) < 1e9 && is_finite(client.view_angles),
                  "the player's state is damaged");
  client.world = load_world(level.listing, assets, "the save");
  return client;
}

std::size_t count_parts(const NewLevel& listing) {
  return 1 + std::ranges::count_if(listing.models, [](const std::string& name) { return name.starts_with('*'); });
}

Model load_world(const NewLevel& listing, const Assets& assets, const std::string& where) {
  const std::string& path = listing.models.front();
  if (!assets.files().contains(path)) {
    throw DataError(where, fmt::format("it needs {}, which {} does not have", printable(path), assets.name()),
                    "Name its game with --game, and its mod with --mod.");
  }
  Model world = assets.model(path);
  const std::size_t parts = world.bsp ? world.bsp->map.parts.size() : 0;
  // The original protocol's list may have been cut short.
  if (count_parts(listing) > parts || (count_parts(listing) < parts && listing.models.back()[0] != '*')) {
    throw DataError(where, fmt::format("it needs another {} than the one in {}", printable(path), assets.name()),
                    "Name its game with --game, and its mod with --mod.");
  }
  return world;
}

}  // namespace mesquite::games::quake1
