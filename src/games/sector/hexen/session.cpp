#include "games/sector/hexen/session.hpp"

#include <utility>

#include <fmt/format.h>

#include "games/sector/hexen/arrival.hpp"
#include "games/sector/hexen/commands.hpp"
#include "games/sector/hexen/level_archive.hpp"
#include "games/sector/hexen/player/cheats.hpp"
#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/revisit.hpp"
#include "games/sector/hexen/world/scripts.hpp"
#include "games/sector/hexen/world/sequences.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/hexen/world/surfaces.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/orders.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::hexen {
namespace {

int time_limit_of(const game::Setup& setup) {
  constexpr double most_minutes = 10'000;
  const auto option = setup.options.find("timer");
  if (option == setup.options.end()) return 0;
  const double minutes = leading_number(option->second);
  if (!(minutes > 0 && minutes <= most_minutes))
    throw DataError("-timer " + printable(option->second), "that is not a time limit",
                    "Give it in minutes, up to 10000.");
  return static_cast<int>(minutes * 60 * tics_per_second);
}

// It has no map yet: only what the first is to be given.
HexenLevel before_first_map(const Content& content, const game::Setup& setup) {
  HexenLevel level;
  static_cast<Continuity&>(level) = first_continuity(setup, "Hexen", content.player_slots());
  // Hexen's hardest skill hurries its monsters in its own way, and does not bring them back.
  level.mode.fast_monsters = false;
  level.mode.respawning_monsters = setup.has("respawn");
  for (game::Seat seat = 0; seat < setup.seats; ++seat)
    level.party.heroes[player_at(level, seat)].chosen_class = class_for(setup, seat);
  level.party.random_classes = setup.has("randclass");
  level.journey.time_limit = level.mode.is_deathmatch() ? time_limit_of(setup) : 0;
  level.journey.keeps_ruinous_bugs = setup.purpose != game::Purpose::Play;
  return level;
}

bool is_count(int value) { return value >= 0 && value < 1 << 30; }

bool makes_sense(const Playing& /*playing*/, const World& /*world*/) { return true; }
bool makes_sense(const Finale& finale, const World& /*world*/) { return is_count(finale.tics); }
bool makes_sense(const Intermission& intermission, const World& world) {
  return is_count(intermission.tics) && world.destination;
}

}  // namespace

Session::Session(std::shared_ptr<const Content> content, const game::Setup& setup)
    : SectorGame(setup), content_(std::move(content)), is_replay_(setup.purpose == game::Purpose::Replay) {
  start_afresh(content_->first_map(setup), before_first_map(*content_, setup));
}

game::Command Session::encode(game::Seat seat, const game::Controls& controls) const {
  return with_any_cheat(command_for(level_, level_.players[player_at(seat)], controls, turn_step()), controls);
}

void Session::run_tic(std::span<const game::Command> commands) {
  begin_tic(level_);
  change_phase();
  hand_out(level_, commands, [this](Player& player, std::uint16_t impulse) { obey(player, impulse); });

  if (auto* intermission = std::get_if<Intermission>(&phase_)) {
    if (advance(*intermission, level_) == Fate::Finished) change_ = Change::Travel;
  } else if (auto* finale = std::get_if<Finale>(&phase_)) {
    advance(*finale, *content_);
  } else if (!paused()) {
    play_tic();
  }
  ++level_.game_tic;
}

// What one tic decides happens at the start of the next.
void Session::change_phase() {
  for (Player& player : level_.players.values) {
    if (!player.present || player.life != Player::Life::AwaitingRebirth) continue;
    if (!level_.mode.networked) return be_reborn();
    respawn_player(level_, player);
  }
  if (change_ == Change::Restart) {
    start_afresh(level_.place.map, level_);
  } else if (change_ == Change::Travel) {
    travel();
  } else if (level_.world.destination && std::holds_alternative<Playing>(phase_)) {
    finish_map();
  }
}

void Session::obey(Player& player, std::uint16_t impulse) {
  if (!std::holds_alternative<Playing>(phase_)) return;
  const auto [cheat, argument] = cheat_in<Cheat>(impulse);
  if (cheat == Cheat::Restart) {
    change_ = Change::Restart;
  } else if (cheat == Cheat::Warp) {
    const auto place = content_->place_named(std::to_string(argument));
    head_for(level_, {.map = place ? place->map : argument});
    if (level_.world.destination) change_ = Change::Travel;
  } else if (cheat == Cheat::Script) {
    if (start_script(level_, argument, 0, {}, {&level_.body_of(player)}))
      level_.say(player, fmt::format("RUNNING SCRIPT {:02}", argument));
  } else {
    apply_cheat(level_, player, cheat, argument);
  }
}

void Session::play_tic() {
  level_.world.scripts.work = 0;
  for (Player& player : level_.players.values) {
    if (player.present) take_turn(level_, player);
  }
  if (level_.time + 1 == level_.journey.time_limit)
    head_for(level_, {.map = std::max(content_->lore().map_warped_to(level_.blueprint->info.next), 1)});
  run_thinkers(level_, actor_turn);
  animate_surfaces(level_);
  advance_sequences(level_);
  ++level_.time;
}

void Session::finish_map() {
  const Destination destination = *level_.world.destination;
  const bool leaves_hub = level_.blueprint->info.hub != content_->lore().info(destination.map).hub;
  level_.exit = Level::Exit::Normal;
  for (Player& player : level_.players.values) {
    if (player.present) leave_map(level_, player, leaves_hub);
  }
  level_.world.sequences.clear();
  phase_ = destination.is_victory ? Phase(Finale{}) : Phase(start_intermission(*content_, level_));
}

void Session::travel() {
  const Destination destination = *level_.world.destination;
  const bool stays_in_hub =
      !level_.mode.is_deathmatch() && level_.blueprint->info.hub == content_->lore().info(destination.map).hub;
  std::map<int, PutBy> hub = stays_in_hub ? hub_ : decltype(hub_){};
  if (stays_in_hub) hub[level_.place.map] = std::make_shared<const HexenLevel>(level_);

  // No class is drawn by lot for the bodies that a new map makes, and that are taken away at once.
  HexenLevel next = new_level(destination.map, level_, false);
  std::vector<ActorId*> naming_players;
  if (const auto stored = hub.extract(destination.map)) {
    naming_players = restore_without_players(next, *stored.mapped());
    next.totals = {};
  } else {
    for (const Player& player : next.players.values) {
      if (player.present) remove(next, next.body_of(player));
    }
  }
  next.journey.entrance = destination.entrance;
  bring_players(next, level_);
  for (ActorId* id : naming_players) *id = next.players[player_at(0)].body;
  for (const Player& player : next.players.values) {
    if (player.present) try_stomp(next, next.body_of(player), next.body_of(player).position);
  }
  if (!next.mode.is_deathmatch()) start_deferred_scripts(next);

  LevelResults visit = results();
  for (game::LevelResult& result : visit.by_player.values) result.tics = level_.time - time_entered_;
  note_past_level(std::move(visit));
  hub_ = std::move(hub);
  enter(std::move(next));
  if (!level_.mode.networked) as_entered_ = std::make_shared<const HexenLevel>(level_);
}

void Session::be_reborn() {
  if (as_entered_) {
    HexenLevel next = new_level(as_entered_->place.map, *as_entered_, false);
    restore_with_players(next, *as_entered_);
    next.game_tic = level_.game_tic;
    next.journey.keeps_ruinous_bugs = level_.journey.keeps_ruinous_bugs;
    return enter(std::move(next));
  }
  if (!level_.journey.keeps_ruinous_bugs) return start_afresh(level_.place.map, level_);
  // The original begins a new game, at the skill last chosen in its menu. For a demo, none has been.
  level_.mode.skill = Skill::Baby;
  start_afresh(std::max(content_->lore().map_warped_to(1), 1), level_);
}

void Session::start_afresh(int map, const HexenLevel& former) {
  HexenLevel next = new_level(map, former, former.party.random_classes);
  next.journey = {.time_limit = former.journey.time_limit, .keeps_ruinous_bugs = former.journey.keeps_ruinous_bugs};
  hub_.clear();
  as_entered_.reset();
  enter(std::move(next));
}

HexenLevel Session::new_level(int map, const HexenLevel& former, bool random_classes) const {
  HexenLevel next(content_->stage(map), former, {.map = map});
  next.blueprint = &content_->blueprint(map);
  next.party = former.party;
  next.party.random_classes = random_classes;
  next.journey = former.journey;
  blaming_map(next, "Mend it in a map editor.", [&] { populate(next, content_->warn()); });
  return next;
}

void Session::enter(HexenLevel next) {
  level_ = std::move(next);
  time_entered_ = level_.time;
  phase_ = Playing{};
  change_ = Change::None;
  note_new_level();
}

void Session::add_scenery_words(std::vector<std::int32_t>& words) const {
  for (const Polyobject& polyobject : level_.world.polyobjects)
    words.insert(words.end(), {polyobject.origin.x.raw, polyobject.origin.y.raw, polyobject.angle.to_signed()});
}

game::Progress Session::progress(game::Seat seat) const {
  game::Progress progress = SectorGame::progress(seat);
  progress.levels.back().tics -= time_entered_;
  return progress;
}

int Session::armour_of(const Player& player) const { return (total_armour(hero_of(level_, player)) / 5).to_int(); }

// For a weapon that takes both kinds, the scarcer.
int Session::ammo_in_hand(const Player& player) const {
  const auto [blue, green] = price_of(hero_of(level_, player).form, player.ready_weapon);
  if (blue != 0 && green != 0) return std::min(player.ammo[Mana::Blue], player.ammo[Mana::Green]);
  return blue != 0 || green != 0 ? player.ammo[blue != 0 ? Mana::Blue : Mana::Green] : 0;
}

void Session::take_over() {
  SectorGame::take_over();
  level_.journey.keeps_ruinous_bugs = is_replay_ = false;
}

void Session::resume_from(const Game& other) {
  const HexenLevel& former = dynamic_cast<const Session&>(other).level_;
  start_afresh(former.place.map, former);
  forget_fault();
  stand_as_in(level_, former);
}

std::unique_ptr<game::Game> Session::clone() const { return std::make_unique<Session>(*this); }

void Session::copy_from(const Game& other) { *this = dynamic_cast<const Session&>(other); }

void Session::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  archive.write(*this);
  save_hexen_level(archive, level_);
  archive.write(as_entered_ != nullptr);
  if (as_entered_) save_hexen_level(archive, *as_entered_);
  archive.write(static_cast<std::uint8_t>(hub_.size()));
  for (const auto& [map, stored] : hub_) save_hexen_level(archive, *stored);
}

void Session::restore(ArchiveReader& archive) {
  Session restored = *this;
  archive.version(save_version);
  archive(restored);
  restored.level_ = load_hexen_level(archive, *content_);
  const auto load_put_by = [&] { return std::make_shared<const HexenLevel>(load_hexen_level(archive, *content_)); };
  bool has_entered = false;
  archive(has_entered);
  restored.as_entered_ = has_entered ? load_put_by() : nullptr;
  std::uint8_t hub_size = 0;
  archive(hub_size);
  restored.hub_.clear();
  for (; hub_size > 0; --hub_size) {
    const PutBy stored = load_put_by();
    restored.hub_[stored->place.map] = stored;
  }

  const World& world = restored.level_.world;
  archive.require(std::visit([&world](const auto& phase) { return makes_sense(phase, world); }, restored.phase_) &&
                      (restored.change_ != Change::Travel || world.destination) && is_count(restored.time_entered_),
                  "it is damaged: its game does not add up");
  restored.forget_fault();
  *this = std::move(restored);
}

}  // namespace mesquite::games::sector::hexen
