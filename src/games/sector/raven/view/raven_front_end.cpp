#include "games/sector/raven/view/raven_front_end.hpp"

namespace mesquite::games::sector::raven::view {
namespace {

using game::Attraction;

// The title page, with its rating in a corner.
constexpr std::string_view advisory = "ADVISOR";

Attraction page(std::string_view name, int tics, std::shared_ptr<const scene::MusicCue> music = nullptr) {
  return {.page = std::string(name),
          .duration = game::Seconds(static_cast<double>(tics) / tics_per_second),
          .music = std::move(music)};
}

}  // namespace

std::vector<game::Skill> skills_named(const std::array<std::string_view, 5>& names) {
  std::vector<game::Skill> skills;
  for (int number = 1; const std::string_view name : names) {
    skills.push_back({.name = std::string(name), .number = number, .is_default = number == 3});
    ++number;
  }
  return skills;
}

std::vector<Attraction> RavenFrontEnd::attractions() const {
  constexpr int page_tics = 200;
  const auto theme = content_->sound_bank().cue_song(title_.song, title_.song_loops);
  std::vector<Attraction> loop{page("TITLE", title_.title_tics, theme)};
  for (const Attraction& next :
       {page(advisory, title_.advisory_tics), Attraction{.demo = "DEMO1"}, page("CREDIT", page_tics),
        Attraction{.demo = "DEMO2"}, page(has("ORDER") && !has("E2M1") ? "ORDER" : "CREDIT", page_tics),
        Attraction{.demo = "DEMO3"}}) {
    if (has(next.demo.empty() ? next.page : next.demo)) loop.push_back(next);
  }
  return loop;
}

std::vector<std::string> RavenFrontEnd::help_pages() const {
  std::vector<std::string> pages{"ORDER", "HELP1", "HELP2", "CREDIT"};
  std::erase_if(pages, [this](const std::string& name) { return !has(name) || (name == "ORDER" && has("E2M1")); });
  return pages;
}

std::shared_ptr<const formats::Sound> RavenFrontEnd::sound(game::MenuSound sound) const {
  return content_->sound_bank().effect(title_.menu_sounds.at(static_cast<std::size_t>(sound)));
}

void RavenFrontEnd::describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const {
  frame.palette = &gallery_.art().palette(0);
  Canvas canvas(frame, scene::CanvasPlacement(viewport));
  canvas.backdrop(gallery_.page(page == advisory ? "TITLE" : page));
  if (page == advisory) canvas.stamp(gallery_[advisory], 4, 160);
}

}  // namespace mesquite::games::sector::raven::view
