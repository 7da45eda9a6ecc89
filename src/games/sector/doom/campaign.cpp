#include "games/sector/doom/campaign.hpp"

#include <fmt/format.h>

#include "games/sector/map/map_names.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr int last_of_episode = 8;
constexpr int secret_of_episode = 9;
constexpr int way_to_secret = 15;
constexpr int first_secret = 31;
constexpr int second_secret = 32;

}  // namespace

Name8 map_name(const Edition& edition, PlaceInCampaign place) {
  return edition.has_episodes() ? fmt::format("E{}M{}", place.episode, place.map) : fmt::format("MAP{:02}", place.map);
}

std::optional<PlaceInCampaign> place_named(const Edition& edition, std::string_view text) {
  return edition.has_episodes() ? place_in_episodes(text) : place_in_sequence(text);
}

bool is_nameable(PlaceInCampaign place) {
  return place.episode >= 1 && place.episode <= 9 && place.map >= 1 && place.map <= 99;
}

std::optional<PlaceInCampaign> place_after(const Edition& edition, PlaceInCampaign place, Level::Exit exit) {
  const auto [episode, map] = place;
  const bool secret = exit == Level::Exit::Secret;
  if (!secret && !is_secret_level(edition, place)) return PlaceInCampaign{episode, std::min(map + 1, 99)};
  if (edition.has_episodes()) {
    constexpr std::array back_from_secret{4, 6, 7, 3};
    if (secret) return PlaceInCampaign{episode, secret_of_episode};
    if (episode <= std::ssize(back_from_secret)) return PlaceInCampaign{episode, back_from_secret[episode - 1]};
  } else {
    if (!secret) return PlaceInCampaign{episode, way_to_secret + 1};
    if (map == way_to_secret) return PlaceInCampaign{episode, first_secret};
    if (map == first_secret) return PlaceInCampaign{episode, second_secret};
  }
  return std::nullopt;
}

bool is_secret_level(const Edition& edition, PlaceInCampaign place) {
  return edition.has_episodes() ? place.map == secret_of_episode
                                : place.map == first_secret || place.map == second_secret;
}

bool ends_episode(const Edition& edition, PlaceInCampaign place) {
  return edition.has_episodes() && place.map == last_of_episode;
}

bool story_follows_tally(const Edition& edition, PlaceInCampaign place, Level::Exit exit) {
  if (edition.has_episodes()) return false;
  if (place.map == way_to_secret || place.map == first_secret) return exit == Level::Exit::Secret;
  return place.map == 6 || place.map == 11 || place.map == 20 || place.map == 30;
}

}  // namespace mesquite::games::sector::doom
