#include "games/sector/heretic/story/between_levels.hpp"

#include <utility>

#include "games/sector/heretic/tables/names.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using enum Intermission::Stage;

constexpr int last_of_episode = 8;
constexpr int secret_of_episode = 9;
constexpr std::uint32_t leaving_tics = 10;

bool has_map_picture(PlaceInCampaign place) { return place.episode <= 3; }

// What the players hold carries into the next level.
bool take_fresh_press(Level& level) {
  bool pressed = false;
  for (Player& player : level.players.values) {
    if (!player.present) continue;
    pressed |= !std::exchange(player.attack_held, player.command.attacks()) && player.attack_held;
    pressed |= !std::exchange(player.use_held, player.command.uses()) && player.use_held;
  }
  return pressed;
}

void leave(Intermission& tally) {
  tally.stage = Leaving;
  tally.stage_ends = tally.tics + leaving_tics;
}

void time_out(Intermission& tally, Level& finished) {
  if (!has_map_picture(tally.next)) {
    leave(tally);
  } else if (tally.stage == Figures) {
    tally.stage = ShowingFinished;
    tally.stage_ends = tally.tics + 200;
  } else {
    tally.stage = ShowingNext;
    finished.play_everywhere(Sound::Pstop);
  }
}

void skip(Intermission& tally, Level& finished) {
  if (tally.stage == Figures && tally.tics < figure_tics.back()) {
    tally.tics = figure_tics.back();
    return;
  }
  finished.play_everywhere(Sound::Dorcls);
  if (tally.stage < ShowingNext && has_map_picture(tally.next)) {
    tally.stage = ShowingNext;
  } else {
    leave(tally);
  }
}

bool shows_more(const Mode& mode, std::uint32_t tics) {
  if (mode.networked) return tics == (mode.is_deathmatch() ? 20U : 40U);
  return std::ranges::count(figure_tics, tics) != 0;
}

}  // namespace

std::optional<PlaceInCampaign> place_after(PlaceInCampaign place, Level::Exit exit) {
  constexpr std::array back_from_secret{7, 5, 5, 5, 4};
  const auto [episode, map] = place;
  if (exit == Level::Exit::Secret) return PlaceInCampaign{episode, secret_of_episode};
  if (map < last_of_episode) return PlaceInCampaign{episode, map + 1};
  if (map == last_of_episode || episode > std::ssize(back_from_secret)) return std::nullopt;
  return PlaceInCampaign{episode, back_from_secret[episode - 1]};
}

Intermission start_intermission(PlaceInCampaign next) {
  return {.next = next, .stage_ends = has_map_picture(next) ? 301U : 1201U};
}

Fate advance(Intermission& intermission, Level& finished) {
  ++intermission.tics;
  if (intermission.stage == Leaving)
    return intermission.tics >= intermission.stage_ends ? Fate::Finished : Fate::Continues;
  if (intermission.stage != ShowingNext && intermission.tics > intermission.stage_ends)
    time_out(intermission, finished);
  if (take_fresh_press(finished)) skip(intermission, finished);
  if (intermission.stage == Figures && shows_more(finished.mode, intermission.tics))
    finished.play_everywhere(Sound::Dorcls);
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::heretic
