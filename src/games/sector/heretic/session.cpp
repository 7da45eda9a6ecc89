#include "games/sector/heretic/session.hpp"

#include "games/sector/heretic/player/cheats.hpp"
#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/things/motion.hpp"
#include "games/sector/heretic/things/population.hpp"
#include "games/sector/heretic/world/ambience.hpp"
#include "games/sector/id_checker.hpp"
#include "games/sector/level_archive.hpp"
#include "games/sector/movers/wall_changes.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/raven/raven_orders.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// Keys 1 to 7. The gauntlets share the first with the staff, and have the eighth to themselves.
constexpr int slot_count = 7;

std::optional<int> wanted_slot(const Level& level, const Player& player, const game::Controls& controls) {
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= slot_count + 1) return controls.weapon_slot - 1;
  const int direction = (controls.pressed.has(game::Button::NextWeapon) ? 1 : 0) -
                        (controls.pressed.has(game::Button::PreviousWeapon) ? 1 : 0);
  if (direction == 0 || is_chicken(level, player)) return std::nullopt;
  const WeaponId current = player.pending_weapon ? player.pending_weapon : player.ready_weapon;
  for (int step = current == Weapon::Gauntlets ? 0 : 1; step <= slot_count; ++step) {
    const int slot = (current.index + direction * step + slot_count) % slot_count;
    const WeaponId weapon = weapon_chosen_by(level, player, slot);
    if (weapon && weapon != current && weapon != player.ready_weapon) return slot;
  }
  return std::nullopt;
}

// Far enough from overflow that no game will count past it.
bool is_modest(int value) { return value > -(1 << 20) && value < 1 << 20; }

bool adds_up(const HereticLevel& level) {
  const auto is_sound = [&level](const Player& player) {
    const bool has_real_weapons = player.ready_weapon.index < weapon_count &&
                                  (!player.pending_weapon || player.pending_weapon.index < weapon_count);
    return has_real_weapons && raven::is_sound(gear_of(level, player), artifact_count) &&
           std::ranges::all_of(std::array{player.health, player.armour, player.damage_flash, player.pitch}, is_modest);
  };
  return std::ranges::all_of(level.players.values, is_sound) &&
         (!level.mode.is_deathmatch() || !level.deathmatch_starts.empty());
}

}  // namespace

Session::Session(std::shared_ptr<const Content> content, const game::Setup& setup)
    : SectorGame(setup), content_(std::move(content)) {
  static_cast<Continuity&>(level_) = first_continuity(setup, "Heretic", player_count);
  // The hardest skill has no respawning, and is the only way to have fast monsters.
  level_.mode.respawning_monsters = setup.has("respawn");
  level_.mode.fast_monsters = level_.mode.skill == Skill::Nightmare;
  enter(content_->first_place(setup), level_);
}

game::Command Session::encode(game::Seat seat, const game::Controls& controls) const {
  const Player& player = level_.players[player_at(seat)];
  TicCommand command = raven::command_for(player, controls, usual_pace(controls), turn_step());
  if (const auto slot = wanted_slot(level_, player, controls)) ask_for_weapon(command, *slot);
  return with_any_cheat(command, controls);
}

void Session::run_tic(std::span<const game::Command> commands) {
  begin_tic(level_);
  change_phase();
  hand_out(level_, commands, [this](Player& player, std::uint16_t impulse) { obey(player, impulse); });

  if (Intermission* tally = std::get_if<Intermission>(&phase_)) {
    if (advance(*tally, level_) == Fate::Finished) next_place_ = tally->next;
  } else if (Finale* finale = std::get_if<Finale>(&phase_)) {
    ++finale->tics;
  } else {
    if (!paused()) play_tic();
    if (level_.time % 2 != 0) level_.chain_raised = level_.random.next() % 2 != 0;
  }
  ++level_.game_tic;
}

// What one tic decides happens at the start of the next.
void Session::change_phase() {
  for (Player& player : level_.players.values) {
    if (!player.present || player.life != Player::Life::AwaitingRebirth) continue;
    if (level_.mode.networked) {
      respawn_player(level_, player);
    } else if (!next_place_) {
      enter(level_.place, level_);
    }
  }
  if (next_place_) {
    LevelResults past = results();
    enter(*next_place_, level_);
    note_past_level(std::move(past));
  } else if (level_.exit != Level::Exit::None && std::holds_alternative<Playing>(phase_)) {
    finish_level();
  }
}

void Session::obey(Player& player, std::uint16_t impulse) {
  const auto [cheat, argument] = cheat_in<Cheat>(impulse);
  if (cheat != Cheat::Warp) {
    apply_cheat(level_, player, cheat, argument);
  } else if (const PlaceInCampaign place{argument / 10, argument % 10}; content_->has_map(place)) {
    player.life = Player::Life::AwaitingRebirth;
    player.found_secret_level = false;
    next_place_ = place;
  }
}

void Session::play_tic() {
  for (Player& player : level_.players.values) {
    if (player.present) take_turn(level_, player);
  }
  run_thinkers(level_, take_actor_turn);
  update_walls(level_);
  for (const SideId side : level_.back_scrolling_sides) level_.sides[side].x_offset -= 1_fx;
  play_ambience(level_);
  ++level_.time;
}

void Session::enter(PlaceInCampaign place, const HereticLevel& before) {
  HereticLevel next(content_->stage(place, before.mode), before, place);
  next.gear = before.gear;
  blaming_map(next, "Mend the map, or play without it.", [&] { populate(next, content_->warn()); });
  level_ = std::move(next);
  phase_ = Playing{};
  next_place_.reset();
  note_new_level();
}

// An episode that stops short, as the sixth does, ends there.
void Session::finish_level() {
  for (Player& player : level_.players.values) {
    if (!player.present) continue;
    leave_level(level_, player);
    player.found_secret_level |= level_.place.map == 9;
  }
  if (const auto next = place_after(level_.place, level_.exit); next && content_->has_map(*next)) {
    phase_ = start_intermission(*next);
  } else {
    phase_ = Finale{};
  }
}

void Session::resume_from(const Game& other) {
  const HereticLevel& former = dynamic_cast<const Session&>(other).level_;
  enter(former.place, former);
  forget_fault();
  stand_as_in(level_, former);
}

std::unique_ptr<game::Game> Session::clone() const { return std::make_unique<Session>(*this); }

void Session::copy_from(const Game& other) { *this = dynamic_cast<const Session&>(other); }

void Session::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  save_level(archive, level_);
  archive.write(*this);
}

void Session::restore(ArchiveReader& archive) {
  Session restored = *this;
  archive.version(save_version);
  restored.level_ = HereticLevel(
      load_level(archive, [this](PlaceInCampaign place, const Mode& mode) { return content_->stage(place, mode); }));
  archive(restored);
  IdChecker(restored.level_, archive)(restored);
  const Intermission* tally = std::get_if<Intermission>(&restored.phase_);
  archive.require(adds_up(restored.level_) && (tally == nullptr || content_->has_map(tally->next)),
                  "it is damaged: its game does not add up");
  restored.forget_fault();
  *this = std::move(restored);
}

}  // namespace mesquite::games::sector::heretic
