// A session from outside: its trace, its results and its saved form.
#include <algorithm>
#include <bit>

#include "games/wolf/campaign.hpp"
#include "games/wolf/level_checks.hpp"
#include "games/wolf/session.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr std::uint32_t save_version = 1;

game::Checksum checksum_of(std::span<const std::int32_t> words) {
  static_assert(std::endian::native == std::endian::little);
  return {checksum({reinterpret_cast<const std::uint8_t*>(words.data()), words.size_bytes()})};
}

game::Checksum actors_checksum(const Level& level) {
  std::vector<std::int32_t> words;
  for (const ActorId id : level.turn_order) {
    const Actor& actor = level.actors[id];
    words.insert(words.end(), {static_cast<int>(actor.kind), actor.position.x.raw, actor.position.y.raw,
                               static_cast<int>(actor.direction), actor.hit_points, actor.ticks_left,
                               level.edition->own(info(actor.state).sprites), actor.flags.bits});
  }
  return checksum_of(words);
}

game::Checksum doors_checksum(const Level& level) {
  std::vector<std::int32_t> words;
  for (int number = 0; number < level.door_count; ++number) {
    const Door& door = level.doors[number];
    words.insert(words.end(), {static_cast<int>(door.phase), level.grid.door_gaps[number],
                               door.phase == Door::Phase::Open ? door.ticks_open : 0});
  }
  words.insert(words.end(), {level.pushwall.ticks, level.pushwall.spot.x, level.pushwall.spot.y});
  return checksum_of(words);
}

game::LevelResult result_of(const Level& level, const FloorRecord& record, bool finished) {
  const auto& [ticks, kills, secrets, treasures] = record.stats;
  return {.map = floor_name(*level.edition, record.floor),
          .finished = finished,
          .tics = ticks / level.ticks_per_frame(),
          .kills = kills.found,
          .total_kills = kills.total,
          .items = treasures.found,
          .total_items = treasures.total,
          .secrets = secrets.found,
          .total_secrets = secrets.total};
}

}  // namespace

void Session::inspect(game::Inspector& inspector) const {
  const Player& player = level_.player;
  const auto number = [&inspector](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  number("tic", std::int64_t{steps_} - 1);
  number("map", level_.floor + 1);
  number("rng", level_.random.index);
  number("x", player.position.x.raw);
  number("y", player.position.y.raw);
  number("angle", player.degrees);
  number("health", player.kit.health);
  number("ammo", player.kit.ammo);
  number("score", player.career.score);
  number("kills", level_.stats.kills.found);
  inspector.column("actors", actors_checksum(level_));
  inspector.column("doors", doors_checksum(level_));
}

game::Progress Session::progress(game::Seat /*seat*/) const {
  const Player& player = level_.player;
  game::Progress progress{.origin = {player.position.x.to_double(), player.position.y.to_double(), 0},
                          .health = player.kit.health,
                          .score = player.career.score};
  for (const FloorRecord& record : finished_) progress.levels.push_back(result_of(level_, record, true));
  progress.levels.push_back(result_of(level_, {level_.floor, level_.stats},
                                      level_.outcome != Outcome::None && level_.outcome != Outcome::Died));
  return progress;
}

void Session::measure(game::Seat /*seat*/, game::Inspector& inspector) const {
  const Player& player = level_.player;
  const auto number = [&inspector](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  number("angle", player.degrees);
  number("pitch", 0);
  number("armour", 0);
  number("weapon", static_cast<int>(player.kit.weapon));
  number("ammo", player.kit.ammo);
  number("keys", std::popcount(player.kit.keys.bits));
  number("score", player.career.score);
}

std::unique_ptr<game::Game> Session::clone() const { return std::make_unique<Session>(*this); }

void Session::copy_from(const Game& other) { *this = dynamic_cast<const Session&>(other); }

void Session::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  archive.write(*this);
}

void Session::restore(ArchiveReader& archive) {
  Session restored = *this;
  archive.version(save_version);
  archive(restored);
  const auto is_record = [&](const FloorRecord& record) {
    return record.floor < content_->edition().floors && is_possible(record.stats);
  };
  const Level& level = restored.level_;
  archive.require(content_->assets().has_map(level.floor) && is_possible(level) &&
                      std::ranges::all_of(restored.finished_, is_record) && restored.score_on_entry_ >= 0 &&
                      restored.score_on_entry_ <= most_score,
                  "it is damaged: its game does not add up");
  restored.level_.hits.reset();
  restored.level_.sounds.clear();
  restored.result_ = {};
  *this = std::move(restored);
}

}  // namespace mesquite::games::wolf
