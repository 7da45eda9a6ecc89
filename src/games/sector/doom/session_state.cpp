// A session from outside: its trace, its results and its saved form.
#include <bit>

#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/session.hpp"
#include "games/sector/level_archive.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr std::uint32_t save_version = 1;

game::Checksum checksum_of(std::span<const std::int32_t> words) {
  static_assert(std::endian::native == std::endian::little);
  return {checksum({reinterpret_cast<const std::uint8_t*>(words.data()), words.size_bytes()})};
}

void inspect_actors(const Level& level, game::Inspector& inspector) {
  std::vector<std::int32_t> words;
  std::int64_t count = 0;
  words.reserve(level.thinkers.size() * 12);
  level.for_each_actor([&](const Actor& actor) {
    words.insert(words.end(),
                 {actor.type.index, actor.position.x.raw, actor.position.y.raw, actor.z.raw, actor.angle.to_signed(),
                  actor.velocity.x.raw, actor.velocity.y.raw, actor.climb.raw, actor.health, actor.state.index,
                  tics_left(level, actor), static_cast<std::int32_t>(actor.flags.bits)});
    ++count;
  });
  inspector.column("things", count);
  inspector.column("things_crc", checksum_of(words));
}

void inspect_sectors(const Level& level, game::Inspector& inspector) {
  std::vector<std::int32_t> words;
  words.reserve(level.sectors.size() * 4);
  for (const Sector& sector : level.sectors)
    words.insert(words.end(), {sector.floor.raw, sector.ceiling.raw, sector.light, sector.special});
  inspector.column("sectors_crc", checksum_of(words));
}

bool leads_somewhere(const Playing& /*playing*/) { return true; }
bool leads_somewhere(const auto& screen) { return is_nameable(screen.next); }

}  // namespace

void Session::inspect(game::Inspector& inspector) const {
  const Player& player = level_.players[player_at(0)];
  const Actor& body = level_.body_of(player);
  const auto number = [&inspector](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  number("tic", level_.game_tic - 1);
  inspector.column("map", level_.layout->map.name.text());
  number("rng", level_.random.index);
  number("x", body.position.x.raw);
  number("y", body.position.y.raw);
  number("z", body.z.raw);
  number("angle", body.angle.raw);
  number("health", player.health);
  number("kills", player.score.kills);
  number("items", player.score.items);
  number("secrets", player.score.secrets);
  inspect_actors(level_, inspector);
  inspect_sectors(level_, inspector);
}

game::LevelResult Session::level_result(PlayerId player) const {
  const Score& score = level_.players[player].score;
  return {.map = std::string(level_.layout->map.name.text()),
          .finished = level_.exit != Level::Exit::None,
          .tics = level_.time,
          .kills = score.kills,
          .total_kills = level_.totals.kills,
          .items = score.items,
          .total_items = level_.totals.items,
          .secrets = score.secrets,
          .total_secrets = level_.totals.secrets};
}

game::Progress Session::progress(game::Seat seat) const {
  const PlayerId id = player_at(seat);
  const Actor& body = level_.body_of(level_.players[id]);
  game::Progress progress{.origin = {body.position.x.to_double(), body.position.y.to_double(), body.z.to_double()},
                          .health = level_.players[id].health};
  for (const auto& results : past_levels_) progress.levels.push_back(results[id.index]);
  progress.levels.push_back(level_result(id));
  return progress;
}

std::unique_ptr<game::Game> Session::clone() const { return std::make_unique<Session>(*this); }

void Session::copy_from(const Game& other) { *this = dynamic_cast<const Session&>(other); }

void Session::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  archive.write(*this);
  save_level(archive, level_);
}

void Session::restore(ArchiveReader& archive) {
  Session restored = *this;
  archive.version(save_version);
  archive(restored);
  restored.level_ =
      load_level(archive, [this](PlaceInCampaign place, const Mode& mode) { return content_->stage(place, mode); });
  const bool has_deathmatch_start = !restored.level_.mode.is_deathmatch() || !restored.level_.deathmatch_starts.empty();
  archive.require(has_deathmatch_start && is_nameable(restored.last_announced_) &&
                      std::visit([](const auto& phase) { return leads_somewhere(phase); }, restored.phase_),
                  "it is damaged: its game does not add up");
  restored.result_ = {};
  *this = std::move(restored);
}

}  // namespace mesquite::games::sector::doom
