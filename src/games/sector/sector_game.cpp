#include "games/sector/sector_game.hpp"

#include <bit>

#include <fmt/format.h>

#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/orders.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector {
namespace {

Skill skill_of(const game::Setup& setup, std::string_view game_name) {
  const int number = setup.skill.value_or(3);
  if (number < 1 || number > static_cast<int>(Skill::Count)) {
    throw DataError(fmt::format("skill {}", number), fmt::format("{} has no such skill", game_name),
                    "Choose one from 1, the easiest, to 5, Nightmare.");
  }
  return static_cast<Skill>(number - 1);
}

// The option "players" lists their numbers, for a demo that leaves one out: "13".
int seat_players(const game::Setup& setup, int player_slots, Continuity& game) {
  const auto listed = setup.options.find("players");
  int seated = 0;
  for (int index = 0; index < player_slots; ++index) {
    const bool present = listed == setup.options.end()
                             ? index < setup.seats
                             : listed->second.find(static_cast<char>('1' + index)) != std::string::npos;
    game.players[PlayerId(index)].present = present;
    seated += present ? 1 : 0;
  }
  return seated;
}

Contest contest_of(const game::Setup& setup, bool networked) {
  if (setup.has("altdeath")) return Contest::DeathmatchWithRespawningItems;
  if (setup.has("deathmatch")) return Contest::Deathmatch;
  return networked ? Contest::Cooperative : Contest::Single;
}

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

game::LevelResult result_of(const Level& level, const Score& score) {
  return {.map = std::string(level.layout->map.name.text()),
          .finished = level.exit != Level::Exit::None,
          .tics = level.time,
          .kills = score.kills,
          .total_kills = level.totals.kills,
          .items = score.items,
          .total_items = level.totals.items,
          .secrets = score.secrets,
          .total_secrets = level.totals.secrets};
}

void stand_as(Level& level, Actor& body, const Actor& former) {
  check_position(level, body, former.position);
  body.floor = level.scratch.probe.floor;
  body.ceiling = level.scratch.probe.ceiling;
  body.z = std::max(std::min(former.z, body.ceiling - body.height), body.floor);
  body.angle = former.angle;
  place(level, body, former.position);
}

}  // namespace

Continuity first_continuity(const game::Setup& setup, std::string_view game_name, int player_slots) {
  Continuity game;
  if (const int seated = seat_players(setup, player_slots, game); seated == 0 || seated != setup.seats) {
    throw DataError(fmt::format("{} players", setup.seats), fmt::format("{} cannot seat them", game_name),
                    player_slots == 4 ? "Play with one to four." : "Play with one to eight.");
  }
  const Skill skill = skill_of(setup, game_name);
  const bool networked = game.players[PlayerId(1)].present || setup.has("solo-net");
  game.mode = {.skill = skill,
               .contest = contest_of(setup, networked),
               .networked = networked,
               .fast_monsters = skill == Skill::Nightmare || setup.has("fast"),
               .respawning_monsters = skill == Skill::Nightmare || setup.has("respawn"),
               .no_monsters = setup.has("nomonsters")};
  return game;
}

SectorGame::SectorGame(const game::Setup& setup)
    : cheats_barred_(setup.purpose != game::Purpose::Play),
      coarse_turns_(setup.purpose == game::Purpose::Record && !setup.has("longtics")) {}

int SectorGame::seats() const {
  return static_cast<int>(std::ranges::count(level().players.values, true, &Player::present));
}

game::StepResult SectorGame::step(std::span<const game::Command> commands) {
  if (result_.faulted()) return result_;
  try {
    run_tic(commands);
  } catch (const GameFault& fault) {
    result_ = {game::StepResult::Status::Faulted, fmt::format("{}: {}.", level().layout->map.where, fault.what())};
  } catch (const DataError& error) {
    result_ = {game::StepResult::Status::Faulted, error.what()};
  }
  return result_;
}

game::Command SectorGame::with_any_cheat(const TicCommand& command, const game::Controls& controls) const {
  return pack({command, allows_cheats() ? controls.impulse : std::uint16_t{}});
}

void SectorGame::blaming_map(const Level& level, std::string_view remedy, const std::function<void()>& fill) {
  try {
    fill();
  } catch (const GameFault& fault) {
    throw DataError(level.layout->map.where, fault.what(), remedy);
  }
}

void SectorGame::begin_tic(Level& level) {
  level.events.clear();
  level.scratch.state_changes = 0;
}

void SectorGame::hand_out(Level& level, std::span<const game::Command> commands,
                          const std::function<void(Player&, std::uint16_t)>& obey) {
  std::size_t seat = 0;
  for (Player& player : level.players.values) {
    if (!player.present) continue;
    const Order order = seat < commands.size() ? unpack(commands[seat++]) : Order{};
    player.command = order.command;
    if (order.command.toggles_pause()) paused_ = !paused_;
    if (order.impulse != 0 && allows_cheats()) obey(player, order.impulse);
  }
}

void SectorGame::stand_as_in(Level& level, const Level& former) {
  for (Player& player : level.players.values) {
    const Player& before = former.players[level.id_of(player)];
    if (player.present && before.life == Player::Life::Alive)
      stand_as(level, level.body_of(player), former.body_of(before));
  }
}

void SectorGame::inspect(game::Inspector& inspector) const {
  const Level& now = level();
  const Player& player = now.players[player_at(0)];
  const Actor& body = now.body_of(player);
  const auto number = [&inspector](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  number("tic", now.game_tic - 1);
  inspector.column("map", now.layout->map.name.text());
  number("rng", now.random.index);
  number("x", body.position.x.raw);
  number("y", body.position.y.raw);
  number("z", body.z.raw);
  number("angle", body.angle.raw);
  number("health", player.health);
  number("kills", player.score.kills);
  number("items", player.score.items);
  number("secrets", player.score.secrets);
  inspect_actors(now, inspector);

  std::vector<std::int32_t> words;
  words.reserve(now.sectors.size() * 4);
  for (const Sector& sector : now.sectors)
    words.insert(words.end(), {sector.floor.raw, sector.ceiling.raw, sector.light, sector.special});
  add_scenery_words(words);
  inspector.column("sectors_crc", checksum_of(words));
}

int SectorGame::ammo_in_hand(const Player& player) const {
  const AmmoId kind = level().definitions->weapons[player.ready_weapon].ammo;
  return kind ? player.ammo[kind] : 0;
}

void SectorGame::measure(game::Seat seat, game::Inspector& inspector) const {
  constexpr std::array<std::string_view, max_ammo_kinds> ammo_names{"ammo_0", "ammo_1", "ammo_2", "ammo_3",
                                                                    "ammo_4", "ammo_5", "ammo_6"};
  const Player& player = level().players[player_at(seat)];
  const auto number = [&inspector](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  inspector.column("angle", level().body_of(player).angle.raw * (360 / 0x1p32));
  inspector.column("pitch", player.pitch / rows_per_degree);
  number("armour", armour_of(player));
  number("weapon", player.ready_weapon.index);
  number("ammo", ammo_in_hand(player));
  number("keys", std::ranges::count(player.keys.values, true));
  for (std::size_t kind = 0; kind < max_ammo_kinds; ++kind) number(ammo_names[kind], player.ammo.values[kind]);
}

LevelResults SectorGame::results() const {
  LevelResults results;
  for (const Player& player : level().players.values) {
    if (player.present) results.by_player[level().id_of(player)] = result_of(level(), player.score);
  }
  return results;
}

game::Progress SectorGame::progress(game::Seat seat) const {
  const PlayerId id = player_at(seat);
  const Player& player = level().players[id];
  const Actor& body = level().body_of(player);
  game::Progress progress{.origin = {body.position.x.to_double(), body.position.y.to_double(), body.z.to_double()},
                          .health = player.health};
  for (const LevelResults& past : past_levels_) progress.levels.push_back(past.by_player[id]);
  progress.levels.push_back(result_of(level(), player.score));
  return progress;
}

}  // namespace mesquite::games::sector
