#include "games/sector/doom/session.hpp"

#include <fmt/format.h>

#include "games/sector/cells.hpp"
#include "games/sector/collision.hpp"
#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/cheats.hpp"
#include "games/sector/doom/commands.hpp"
#include "games/sector/doom/new_game.hpp"
#include "games/sector/doom/player_spawning.hpp"
#include "games/sector/doom/player_turn.hpp"
#include "games/sector/doom/population.hpp"
#include "games/sector/thinking.hpp"
#include "games/sector/wall_changes.hpp"

namespace mesquite::games::sector::doom {
namespace {

// Keys and powers stay behind.
void leave_level(Player& player) {
  player.powers = {};
  player.keys = {};
  player.extra_light = player.fixed_colour_map = player.damage_flash = player.pickup_flash = 0;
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

Session::Session(std::shared_ptr<const Content> content, const game::Setup& setup)
    : content_(std::move(content)),
      cheats_barred_(setup.purpose != game::Purpose::Play),
      coarse_turns_(setup.purpose == game::Purpose::Record && !setup.has("longtics")) {
  enter(first_place(*content_, setup), first_continuity(*content_, setup));
}

int Session::seats() const {
  return static_cast<int>(std::ranges::count(level_.players.values, true, &Player::present));
}

PlayerId Session::player_at(game::Seat seat) const { return sector::player_at(level_, seat); }

bool Session::allows_cheats() const { return !cheats_barred_ && !level_.mode.networked; }

game::Command Session::encode(game::Seat seat, const game::Controls& controls) const {
  return pack({command_for(level_, level_.players[player_at(seat)], controls, turn_step()),
               allows_cheats() ? controls.impulse : std::uint16_t{}});
}

game::StepResult Session::step(std::span<const game::Command> commands) {
  if (result_.faulted()) return result_;
  try {
    run_tic(commands);
  } catch (const GameFault& fault) {
    result_ = {game::StepResult::Status::Faulted, fmt::format("{}: {}.", level_.layout->map.where, fault.what())};
  } catch (const DataError& error) {
    result_ = {game::StepResult::Status::Faulted, error.what()};
  }
  return result_;
}

void Session::run_tic(std::span<const game::Command> commands) {
  level_.events.clear();
  level_.scratch.state_changes = 0;
  change_phase();
  std::size_t seat = 0;
  for (Player& player : level_.players.values) {
    if (player.present) take_command(player, seat < commands.size() ? commands[seat++] : game::Command{});
  }

  if (Intermission* tally = std::get_if<Intermission>(&phase_)) {
    if (advance(*tally, *content_, level_) == Fate::Finished) leave_tally();
  } else if (Finale* finale = std::get_if<Finale>(&phase_)) {
    if (advance(*finale, *content_, level_) == Fate::Finished) next_place_ = finale->next;
  } else if (!paused_) {
    play_tic();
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
      // Even if the corpse has just slid over the exit.
      enter(level_.place, level_);
    }
  }
  if (next_place_) {
    std::array<game::LevelResult, max_players> results;
    for (std::size_t index = 0; index < max_players; ++index) results[index] = level_result(PlayerId(index));
    enter(*next_place_, level_);
    past_levels_.push_back(std::move(results));
  } else if (level_.exit != Level::Exit::None && std::holds_alternative<Playing>(phase_)) {
    finish_level();
  }
}

void Session::take_command(Player& player, const game::Command& command) {
  const auto [tic_command, impulse] = unpack(command);
  player.command = tic_command;
  if (tic_command.toggles_pause()) paused_ = !paused_;
  if (impulse == 0 || !allows_cheats()) return;
  const auto cheat = static_cast<Cheat>(impulse >> 8);
  if (cheat == Cheat::Warp) {
    warp(impulse & 0xff);
  } else {
    apply_cheat(level_, player, cheat, impulse & 0xff);
  }
}

void Session::warp(int digits) {
  const auto place = place_named(content_->edition(), std::to_string(digits));
  if (!place || !content_->has_map(*place)) return;
  for (Player& player : level_.players.values) player.life = Player::Life::AwaitingRebirth;
  next_place_ = place;
}

void Session::play_tic() {
  for (Player& player : level_.players.values) {
    if (player.present) take_turn(level_, player);
  }
  run_thinkers(level_);
  update_walls(level_);
  respawn_items(level_);
  ++level_.time;
}

void Session::enter(PlaceInCampaign place, const Continuity& carried) {
  Level next(content_->stage(place, carried.mode), carried, place);
  try {
    populate(next, content_->warn());
  } catch (const GameFault& fault) {  // There may be no step yet to report it from.
    throw DataError(next.layout->map.where, fault.what(), "Mend the map or the patch, or play without it.");
  }
  level_ = std::move(next);
  phase_ = Playing{};
  next_place_.reset();
  paused_ = false;
  ++levels_entered_;
}

void Session::finish_level() {
  const Edition& edition = content_->edition();
  const PlaceInCampaign place = level_.place;
  // Doom II's German edition has no secret levels.
  if (!edition.has_episodes() && !content_->has_map({.map = 31})) level_.exit = Level::Exit::Normal;
  for (Player& player : level_.players.values) {
    leave_level(player);
    player.found_secret_level |= is_secret_level(edition, place);
  }
  if (ends_episode(edition, place)) {
    phase_ = start_finale(*content_, level_, place);
    return;
  }
  last_announced_ =
      place_after(edition, place, level_.exit).value_or(PlaceInCampaign{place.episode, last_announced_.map});
  phase_ = start_intermission(*content_, level_, last_announced_);
}

void Session::leave_tally() {
  if (story_follows_tally(content_->edition(), level_.place, level_.exit)) {
    phase_ = start_finale(*content_, level_, last_announced_);
  } else {
    next_place_ = last_announced_;
  }
}

void Session::take_over() { cheats_barred_ = coarse_turns_ = paused_ = level_.quirks.lists_overrun = false; }

void Session::resume_from(const Game& other) {
  const Level& former = dynamic_cast<const Session&>(other).level_;
  enter(former.place, former);
  result_ = {};
  for (Player& player : level_.players.values) {
    const Player& before = former.players[level_.id_of(player)];
    if (player.present && before.life == Player::Life::Alive)
      stand_as(level_, level_.body_of(player), former.body_of(before));
  }
}

}  // namespace mesquite::games::sector::doom
