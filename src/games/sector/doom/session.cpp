#include "games/sector/doom/session.hpp"

#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/commands.hpp"
#include "games/sector/doom/new_game.hpp"
#include "games/sector/doom/player/cheats.hpp"
#include "games/sector/doom/player/player_spawning.hpp"
#include "games/sector/doom/player/player_turn.hpp"
#include "games/sector/doom/things/population.hpp"
#include "games/sector/level_archive.hpp"
#include "games/sector/movers/wall_changes.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::doom {
namespace {

// Keys and powers stay behind.
void leave_level(Player& player) {
  player.powers = {};
  player.keys = {};
  player.extra_light = player.fixed_colour_map = player.damage_flash = player.pickup_flash = 0;
}

bool leads_somewhere(const Playing& /*playing*/) { return true; }
bool leads_somewhere(const auto& screen) { return is_nameable(screen.next); }

}  // namespace

Session::Session(std::shared_ptr<const Content> content, const game::Setup& setup)
    : SectorGame(setup), content_(std::move(content)) {
  enter(content_->first_place(setup), first_continuity(*content_, setup));
}

game::Command Session::encode(game::Seat seat, const game::Controls& controls) const {
  return with_any_cheat(command_for(level_, level_.players[player_at(seat)], controls, turn_step()), controls);
}

void Session::run_tic(std::span<const game::Command> commands) {
  begin_tic(level_);
  change_phase();
  hand_out(level_, commands, [this](Player& player, std::uint16_t impulse) { obey(player, impulse); });

  if (Intermission* tally = std::get_if<Intermission>(&phase_)) {
    if (advance(*tally, *content_, level_) == Fate::Finished) leave_tally();
  } else if (Finale* finale = std::get_if<Finale>(&phase_)) {
    if (advance(*finale, *content_, level_) == Fate::Finished) next_place_ = finale->next;
  } else if (!paused()) {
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
    LevelResults past = results();
    enter(*next_place_, level_);
    note_past_level(std::move(past));
  } else if (level_.exit != Level::Exit::None && std::holds_alternative<Playing>(phase_)) {
    finish_level();
  }
}

void Session::obey(Player& player, std::uint16_t impulse) {
  const auto [cheat, argument] = cheat_in<Cheat>(impulse);
  if (cheat == Cheat::Warp) {
    warp(argument);
  } else {
    apply_cheat(level_, player, cheat, argument);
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
  blaming_map(next, "Mend the map or the patch, or play without it.", [&] { populate(next, content_->warn()); });
  level_ = std::move(next);
  phase_ = Playing{};
  next_place_.reset();
  note_new_level();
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

void Session::take_over() {
  SectorGame::take_over();
  level_.quirks.lists_overrun = false;
}

void Session::resume_from(const Game& other) {
  const Level& former = dynamic_cast<const Session&>(other).level_;
  enter(former.place, former);
  forget_fault();
  stand_as_in(level_, former);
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
  restored.forget_fault();
  *this = std::move(restored);
}

}  // namespace mesquite::games::sector::doom
