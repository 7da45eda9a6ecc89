// Heretic's title loop, episodes and skills.
#include <fmt/core.h>

#include "games/sector/heretic/content.hpp"
#include "games/sector/heretic/tables/names.hpp"
#include "games/sector/raven/view/raven_front_end.hpp"
#include "games/sector/raven/view/raven_menus.hpp"

namespace mesquite::games::sector::heretic {
namespace view {
namespace {

constexpr std::array episode_names{"MNU_COTD", "MNU_HELLSMAW", "MNU_DOME", "MNU_OSSUARY", "MNU_DEMESNE"};
constexpr int registered_episodes = 3;

constexpr raven::view::TitleStyle title_style{
    .song = "MUS_TITL",
    .title_tics = 210,
    .advisory_tics = 140,
    .menu_sounds = {Sound::Dorcls, Sound::Dorcls, Sound::Switch, Sound::Dorcls, Sound::Keyup, Sound::Chat, no_sound}};

class HereticMenus final : public raven::view::RavenMenus {
 public:
  using RavenMenus::RavenMenus;

 private:
  void draw_ornaments(Canvas& canvas, int tics) const override {
    constexpr int frames = 18;
    const auto skull = [this](int frame) { return gallery()[fmt::format("M_SKL{:02}", frame)]; };
    canvas.stamp(skull(frames - 1 - tics / 3 % frames), 40, 10);
    canvas.stamp(skull(tics / 3 % frames), 232, 10);
  }
};

class HereticFrontEnd final : public raven::view::RavenFrontEnd {
 public:
  explicit HereticFrontEnd(const Content& content)
      : RavenFrontEnd(content.shared(), title_style), texts_(content.texts()) {}

  std::vector<game::Episode> episodes() const override {
    std::vector<game::Episode> list;
    for (int episode = 1; const char* key : episode_names) {
      const std::string name(texts_[key]);
      const std::string first_map = fmt::format("E{}M1", episode);
      if (has(first_map)) {
        list.push_back({name, first_map});
      } else if (episode <= registered_episodes) {
        list.push_back({name, first_map, "Only available in the registered version"});
      }
      ++episode;
    }
    return list;
  }

  std::vector<game::Skill> skills() const override {
    return raven::view::skills_named({texts_["MNU_WETNURSE"], texts_["MNU_YELLOWBELLIES"], texts_["MNU_BRINGEST"],
                                      texts_["MNU_SMITE"], texts_["MNU_BLACKPLAGUE"]});
  }

 private:
  const MenuDress& dress() const override { return menus_; }

  const Texts& texts_;
  HereticMenus menus_{gallery()};
};

}  // namespace
}  // namespace view

std::unique_ptr<game::FrontEnd> Content::open_front_end() const {
  return std::make_unique<view::HereticFrontEnd>(*this);
}

}  // namespace mesquite::games::sector::heretic
