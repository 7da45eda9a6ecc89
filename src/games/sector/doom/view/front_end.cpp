// Doom's title pages, demo loop and menu choices.
#include "game/front_end.hpp"

#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/sector/doom/view/menu_picture.hpp"

namespace mesquite::games::sector::doom {
namespace view {
namespace {

using game::Attraction;

constexpr std::array episode_names{"Knee-Deep in the Dead", "The Shores of Hell", "Inferno", "Thy Flesh Consumed"};
constexpr std::array free_episode_names{"Outpost Outbreak", "Military Labs", "Event Horizon", "Double Impact"};
constexpr std::array skill_names{"I'm too young to die", "Hey, not too rough", "Hurt me plenty", "Ultra-Violence",
                                 "Nightmare!"};
constexpr std::array free_skill_names{"Please don't kill me!", "Will this hurt?", "Bring on the pain",
                                      "Extreme carnage", "Mayhem!"};

// The game's questions end by saying which key to press, and the player program says that itself.
std::string without_prompt(std::string_view question) {
  question = trim(question);
  const std::size_t last_break = question.rfind('\n');
  if (last_break == std::string_view::npos) return std::string(question);
  const std::string last_line = to_lower(trim(question.substr(last_break)));
  const bool is_prompt = last_line.starts_with("press ") || last_line.starts_with("(press ");
  return std::string(is_prompt ? trim(question.substr(0, last_break)) : question);
}

class DoomFrontEnd final : public DressedFrontEnd {
 public:
  explicit DoomFrontEnd(std::shared_ptr<const Content> content) : content_(std::move(content)), menus_(*content_) {}

  std::vector<game::Episode> episodes() const override {
    if (!edition().has_episodes()) return {{.name = std::string(edition().name)}};
    std::vector<game::Episode> list;
    for (int episode = 1; episode <= static_cast<int>(episode_names.size()); ++episode) {
      const bool is_there = content_->has_map({episode, 1});
      if (episode == 4 && !is_there) break;
      list.push_back({.name = (edition().is_free ? free_episode_names : episode_names)[episode - 1],
                      .first_map = std::string(content_->map_name({episode, 1}).text()),
                      .refusal = is_there ? "" : without_prompt(texts()["SWSTRING"])});
    }
    return list;
  }

  std::vector<game::Skill> skills() const override {
    std::vector<game::Skill> list;
    for (const char* name : edition().is_free ? free_skill_names : skill_names) {
      const auto skill = static_cast<Skill>(list.size());
      list.push_back({.name = name, .number = static_cast<int>(skill) + 1, .is_default = skill == Skill::Medium});
    }
    list.back().warning = without_prompt(texts()["NIGHTMARE"]);
    return list;
  }

  std::vector<Attraction> attractions() const override {
    const bool has_episodes = edition().has_episodes();
    const SoundBank& bank = content_->sound_bank();
    // The first game's title music has a version of its own for the OPL chip.
    const Music theme = !has_episodes ? Music::Dm2ttl : bank.has(Music::Introa) ? Music::Introa : Music::Intro;
    const auto page = [](std::string_view name, int tics) {
      return Attraction{.page = std::string(name),
                        .duration = game::Seconds(static_cast<double>(tics) / tics_per_second)};
    };
    const auto title = [&] {
      Attraction shown = page(title_page(), has_episodes ? 170 : 11 * tics_per_second);
      shown.music = bank.cue(theme, false);
      return shown;
    };
    const Attraction credits = page("CREDIT", 200);
    const Attraction last_page = !has_episodes ? title() : has_order_page() ? page("HELP2", 200) : credits;

    std::vector<Attraction> loop{title()};
    for (const Attraction& next : {demo(1), credits, demo(2), last_page, demo(3), demo(4)}) {
      if (next.demo.empty() ? has_page(next.page) : content_->wads().find(next.demo) != nullptr) loop.push_back(next);
    }
    return loop;
  }

  std::vector<std::string> help_pages() const override {
    std::vector<std::string> pages{edition().has_episodes() ? "HELP1" : "HELP"};
    if (has_order_page()) pages.emplace_back("HELP2");
    std::erase_if(pages, [this](const std::string& page) { return !has_page(page); });
    return pages;
  }

  std::string quit_question(unsigned variety) const override {
    // Each of the two games has seven of its own, after one that they share.
    constexpr unsigned per_game = 7;
    const unsigned choice = variety % (per_game + 1);
    if (choice == 0) return without_prompt(texts()["QUITMSG"]);
    return without_prompt(texts()[fmt::format("QUITMSG{}", choice + (edition().has_episodes() ? 0 : per_game))]);
  }

  game::Wipe wipe() const override { return game::Wipe::Melt; }

  std::shared_ptr<const formats::Sound> sound(game::MenuSound sound) const override {
    // In the order of MenuSound.
    constexpr std::array effects{Sound::Swtchn, Sound::Swtchx, Sound::Pstop, Sound::Pistol,
                                 Sound::Stnmov, Sound::Oof,    Sound::Slop};
    return content_->sound_bank().effect(effects.at(static_cast<std::size_t>(sound)));
  }

  void describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const override {
    frame.palette = &content_->art().palette(0);
    Canvas(frame, scene::CanvasPlacement(viewport)).backdrop(find_picture(*content_, page));
  }

 private:
  const MenuDress& dress() const override { return menus_; }
  const Edition& edition() const { return content_->edition(); }
  const Texts& texts() const { return content_->tables().texts; }
  bool has_order_page() const { return edition().campaign <= Campaign::Registered; }
  bool has_page(std::string_view name) const { return content_->wads().find(texts().renamed(name)) != nullptr; }

  // The BFG Edition of Doom II has no title page.
  std::string_view title_page() const { return has_page("TITLEPIC") ? "TITLEPIC" : "INTERPIC"; }

  Attraction demo(int number) const { return {.demo = std::string(texts().renamed(fmt::format("DEMO{}", number)))}; }

  std::shared_ptr<const Content> content_;
  DoomMenus menus_;
};

}  // namespace
}  // namespace view

std::unique_ptr<game::FrontEnd> Content::open_front_end() const {
  return std::make_unique<view::DoomFrontEnd>(shared());
}

}  // namespace mesquite::games::sector::doom
