#include "games/sector/strife/story/slides.hpp"

#include <span>

namespace mesquite::games::sector::strife {
namespace {

using Story = SlideShow::Story;

constexpr int shortest_look = 50;

constexpr Slide credits{.picture = "CREDIT", .song = songs::fast};
constexpr Slide programmer[] = {
    {"SS2F1", "MAC10", 315}, {"SS2F2", "MAC11", 350}, {"SS2F3", "MAC12", 420}, {"SS2F4", "MAC13", 595}};
constexpr Slide sigil[] = {
    {"SS3F1", "MAC16", 350}, {"SS3F2", "MAC17", 420}, {"SS3F3", "MAC18", 420}, {"SS3F4", "MAC19", 385}};
constexpr Slide victory[] = {{"SS4F1", "RIE01", 455, songs::happy},
                             {"SS4F2", "BBX01", 385, songs::happy},
                             {"SS4F3", "BBX02", 490, songs::happy},
                             {"SS4F4", "", 980, songs::happy},
                             credits};
constexpr Slide defeat[] = {{"SS5F1", "SS501B", 385, songs::sad},
                            {"SS5F2", "SS502B", 350, songs::sad},
                            {"SS5F3", "SS503B", 385, songs::sad},
                            credits};
constexpr Slide hollow_victory[] = {{"SS6F1", "SS601A", 280, songs::end},
                                    {"SS6F2", "SS602A", 280, songs::end},
                                    {"SS6F3", "SS603A", 315, songs::end},
                                    credits};
constexpr Slide teaser[] = {{"PANEL0", "", 175, songs::fast, "T1TEXT"},
                            {"PANEL7", "", 175, songs::fast},
                            {"VELLOGO", "", 175, songs::fast},
                            credits};

// The best ending takes both the Converter and the Order's computer destroyed.
Story ending_of(const World& world) {
  if (world.player().health <= 0) return Story::Defeat;
  return world.hero.has_done(25) && world.hero.has_done(27) ? Story::Victory : Story::HollowVictory;
}

Story story_of(const World& world) {
  switch (world.place.map) {
    case 10: return Story::Sigil;
    case 29: return ending_of(world);
    case 34: return Story::Teaser;
    default: return Story::Programmer;
  }
}

}  // namespace

std::span<const Slide> SlideShow::slides() const {
  constexpr std::array<std::span<const Slide>, 6> stories{programmer, sigil, victory, defeat, hollow_victory, teaser};
  return stories[static_cast<std::size_t>(story)];
}

SlideShow start_slides(World& world) {
  const SlideShow show{.story = story_of(world)};
  world.voice = show.slide().voice;
  return show;
}

Fate advance(SlideShow& show, World& world) {
  if (show.slide().tics == forever) return Fate::Continues;
  const bool skips = show.age > shortest_look && world.player().command.buttons != 0;
  if (!skips && show.age < show.slide().tics) {
    ++show.age;
    return Fate::Continues;
  }
  world.voice = Name8{};
  if (show.place + 1U == show.slides().size()) return Fate::Finished;
  ++show.place;
  show.age = 0;
  world.voice = show.slide().voice;
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::strife
