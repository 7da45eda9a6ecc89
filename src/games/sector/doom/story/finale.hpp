// Story screens, end pictures and the cast call.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "games/sector/doom/content.hpp"
#include "games/sector/doom/story/cast_call.hpp"

namespace mesquite::games::sector::doom {

// Which story it tells follows from the finished Level's place.
struct Finale {
  enum class Stage : std::uint8_t { Story, Picture, Cast, Count };

  PlaceInCampaign next;
  Stage stage = Stage::Story;
  std::uint32_t stage_tics = 0;
  CastCall cast;
};

void fields(auto& archive, Finale& finale) { archive(finale.next, finale.stage, finale.stage_tics, finale.cast); }

Finale start_finale(const Content& content, const Level& finished, PlaceInCampaign next);

// One tic, by the players' commands in `finished`, whose events receive the sounds. A game's ending never finishes.
Fate advance(Finale& finale, const Content& content, Level& finished);

struct Story {
  std::string_view text;
  std::string_view flat;  // Behind the text.
};

// Both are empty if none follows that map.
Story story_after(const Content& content, PlaceInCampaign finished);

inline constexpr std::uint32_t tics_per_letter = 3;

// The third episode's picture scrolls, and "The End" is then shot full of holes.
inline constexpr int scrolling_episode = 3;
// From 0 to 6, or nothing before the words appear.
std::optional<int> bullet_holes(std::uint32_t picture_tics);

}  // namespace mesquite::games::sector::doom
