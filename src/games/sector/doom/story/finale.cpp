#include "games/sector/doom/story/finale.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "games/sector/doom/story/intermission.hpp"

namespace mesquite::games::sector::doom {
namespace {

using Stage = Finale::Stage;

constexpr std::uint32_t unskippable_tics = 50;
constexpr std::uint32_t reading_tics = 250;
constexpr int last_doom2_map = 30;

void begin(Finale& finale, Stage stage) {
  finale.stage = stage;
  finale.stage_tics = 0;
}

// Any button will do, even one held since the tally.
bool is_skipped(const Finale& finale, const Level& finished) {
  return finale.stage_tics > unskippable_tics && std::ranges::any_of(finished.players.values, [](const Player& player) {
           return player.present && player.command.buttons != 0;
         });
}

Fate tell_story(Finale& finale, const Content& content, Level& finished) {
  if (content.edition().has_episodes()) {
    const std::size_t letters = story_after(content, finished.place).text.size();
    if (finale.stage_tics >= letters * tics_per_letter + reading_tics) begin(finale, Stage::Picture);
  } else if (is_skipped(finale, finished)) {
    if (finished.place.map != last_doom2_map) return Fate::Finished;
    take_fresh_press(finished);  // So that the same press does not also kill the first of the cast.
    finale.cast = start_cast_call(*finished.definitions);
    begin(finale, Stage::Cast);
  }
  return Fate::Continues;
}

}  // namespace

Finale start_finale(const Content& /*content*/, const Level& /*finished*/, PlaceInCampaign next) {
  return {.next = next};
}

Fate advance(Finale& finale, const Content& content, Level& finished) {
  Fate fate = Fate::Continues;
  if (finale.stage == Stage::Story) {
    fate = tell_story(finale, content, finished);
  } else if (finale.stage == Stage::Cast) {
    advance(finale.cast, finished, take_fresh_press(finished));
  } else if (finished.place.episode == scrolling_episode &&
             bullet_holes(finale.stage_tics + 1).value_or(0) > bullet_holes(finale.stage_tics).value_or(0)) {
    finished.play_everywhere(Sound::Pistol);
  }
  ++finale.stage_tics;
  return fate;
}

Story story_after(const Content& content, PlaceInCampaign finished) {
  const Texts& texts = content.tables().texts;
  const Campaign campaign = content.edition().campaign;
  if (content.edition().has_episodes()) {
    const std::string episode = std::to_string(finished.episode);
    return {.text = texts["E" + episode + "TEXT"], .flat = texts["BGFLATE" + episode]};
  }
  constexpr std::array maps{6, 11, 20, last_doom2_map, 15, 31};
  const auto* const found = std::ranges::find(maps, finished.map);
  if (found == maps.end()) return {};
  const char* const series = campaign == Campaign::Tnt ? "T" : campaign == Campaign::Plutonia ? "P" : "C";
  return {.text = texts[series + std::to_string(found - maps.begin() + 1) + "TEXT"],
          .flat = texts[(finished.map < 10 ? "BGFLAT0" : "BGFLAT") + std::to_string(finished.map)]};
}

std::optional<int> bullet_holes(std::uint32_t picture_tics) {
  constexpr std::uint32_t words_appear = 1130;
  constexpr std::uint32_t shooting_starts = 1180;
  if (picture_tics < words_appear) return std::nullopt;
  return std::min((std::max(picture_tics, shooting_starts) - shooting_starts) / 5, 6U);
}

}  // namespace mesquite::games::sector::doom
