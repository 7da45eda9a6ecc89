// What is shown while nobody plays.
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "games/wolf/campaign.hpp"
#include "games/wolf/content.hpp"
#include "games/wolf/data/article.hpp"
#include "games/wolf/view/article_page.hpp"
#include "games/wolf/view/menu_picture.hpp"
#include "games/wolf/view/soundtrack.hpp"

namespace mesquite::games::wolf::view {
namespace {

using game::Seconds;

constexpr std::string_view help_prefix = "help ";

class WolfFrontEnd final : public game::FrontEnd {
 public:
  explicit WolfFrontEnd(std::shared_ptr<const Content> content)
      : content_(std::move(content)), assets_(content_->assets()) {}

  std::vector<game::Episode> episodes() const override {
    const Edition& edition = assets_.edition();
    if (edition.is_spear()) return {{.name = "Spear of Destiny"}};
    std::vector<game::Episode> episodes;
    for (const char* name : {"Escape from Wolfenstein", "Operation: Eisenfaust", "Die, Fuhrer, Die!", "A Dark Secret",
                             "Trail of the Madman", "Confrontation"}) {
      const int first = floors_per_episode * static_cast<int>(episodes.size());
      episodes.push_back(
          {name, floor_name(edition, first), assets_.has_map(first) ? "" : "This edition does not have that episode."});
    }
    return episodes;
  }

  std::vector<game::Skill> skills() const override {
    return {{"Can I play, Daddy?", 1}, {"Don't hurt me.", 2}, {"Bring 'em on!", 3, true}, {"I am Death incarnate!", 4}};
  }

  std::vector<game::Attraction> prelude() const override {
    return {{.page = "sign-on", .duration = Seconds(2)},
            {.page = "rating", .duration = Seconds(4), .music = tune(tunes::title)}};
  }

  std::vector<game::Attraction> attractions() const override {
    std::vector<game::Attraction> turns;
    for (int demo = 0; demo < content_->builtin_demo_count(); ++demo) {
      turns.push_back({.page = "title", .duration = Seconds(15), .music = tune(tunes::title)});
      turns.push_back({.page = "credits", .duration = Seconds(10)});
      turns.push_back({.duration = Seconds(10), .shows_scores = true});
      turns.push_back({.demo = std::to_string(demo)});
    }
    return turns;
  }

  bool keeps_scores() const override { return true; }

  std::vector<std::string> help_pages() const override {
    std::vector<std::string> pages(pages_of(help()).size());
    for (std::size_t page = 0; page < pages.size(); ++page) pages[page] = fmt::format("{}{}", help_prefix, page);
    return pages;
  }

  std::string quit_question(unsigned variety) const override {
    constexpr std::array questions{"Leave now, with guards still standing?",
                                   "The castle will not escape from itself. Quit anyway?",
                                   "There is treasure behind those walls. Leave it there?"};
    return questions[variety % questions.size()];
  }

  game::Wipe wipe() const override { return game::Wipe::Fizzle; }

  std::shared_ptr<const formats::Sound> sound(game::MenuSound sound) const override {
    using enum game::MenuSound;
    switch (sound) {
      case Move: return assets_.effect(Sound::MenuSettle).sound;
      case Adjust: return assets_.effect(Sound::MenuMove).sound;
      case Choose: return assets_.effect(Sound::MenuChoose).sound;
      case Refuse: return assets_.effect(Sound::NoWay).sound;
      case Quit: return nullptr;
      default: return assets_.effect(Sound::MenuBack).sound;
    }
  }

  std::vector<game::MenuItemPlace> place_menu(const game::MenuPage& menu,
                                              const scene::Viewport& /*viewport*/) const override {
    return place_items(menu);
  }

  void describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const override {
    constexpr std::uint8_t sky_blue = 0x82;
    Canvas canvas(assets_, viewport, frame);
    frame.palette = &assets_.palette();
    canvas.clear(page == "rating" ? sky_blue : colours::black);
    if (page == "sign-on") draw_sign_on(canvas);
    if (page == "rating") canvas.draw(Graphic::Rating, 216, 110);
    if (page == "credits") canvas.draw(Graphic::Credits, 0, 0);
    if (page == "title") {
      frame.palette = &assets_.palette(Graphic::TitlePalette);
      canvas.draw(Graphic::Title, 0, 0);
      canvas.draw(Graphic::TitleHalves, 0, 0);
      canvas.draw(Graphic::TitleHalves, 0, 80, 1);
    }
    if (int number = 0; page.starts_with(help_prefix)) {
      std::from_chars(page.data() + help_prefix.size(), page.data() + page.size(), number);
      draw_article_page(canvas, help(), number);
    }
  }

  void describe_menu(const game::MenuPage& menu, Seconds clock, const scene::Viewport& viewport,
                     scene::Frame& frame) const override {
    // Spear of Destiny's title has colours of its own, in which nothing else can be drawn.
    if (menu.question.empty() || !has_game_colours(frame)) frame.passes.clear();
    frame.palette = &assets_.palette();
    Canvas canvas(assets_, viewport, frame);
    if (!menu.question.empty()) return canvas.announce(menu.question);
    draw_menu(canvas, menu, clock);
    frame.sound.music = menu.role == game::MenuRole::Scores ? scores_music_ : menu_music_;
    frame.sound.music_paused = false;
  }

  void describe_notice(std::string_view text, const scene::Viewport& viewport, scene::Frame& frame) const override {
    Canvas canvas(assets_, viewport, frame);
    canvas.write_with_shadow(text, canvas.visible().left + 10, canvas.visible().top + 6, {});
  }

  void describe_pause(scene::Frame& frame) const override {
    Canvas(assets_, scene::classic_viewport, frame).draw(Graphic::Paused, 128, 64);
  }

 private:
  std::string_view help() const { return as_text(assets_.bytes(Graphic::Help)); }
  std::shared_ptr<const scene::MusicCue> tune(const std::array<int, 2>& chunks) const {
    return cue_for(assets_, assets_.edition().own(chunks));
  }
  bool has_game_colours(const scene::Frame& frame) const {
    return !assets_.edition().is_spear() || frame.palette != &assets_.palette(Graphic::TitlePalette);
  }

  // The DOS game's was in its executable, and listed memory and sound cards. This one lists what the files hold.
  void draw_sign_on(Canvas& canvas) const {
    constexpr std::uint8_t wall = 0x29;
    constexpr std::uint8_t panel = 0x2d;
    constexpr std::uint8_t lit = 0x0e;
    int floors = 0;
    for (int floor = 0; floor < assets_.edition().floors; ++floor) floors += assets_.has_map(floor) ? 1 : 0;
    const formats::Sound pistol =
        assets_.effect(Sound::Pistol).sound ? *assets_.effect(Sound::Pistol).sound : formats::Sound{};
    const std::array<std::pair<std::string, bool>, 5> findings{{{fmt::format("{} floors", floors), true},
                                                                {"Sound Blaster effects", !pistol.samples.empty()},
                                                                {"AdLib effects", !pistol.fm.writes.empty()},
                                                                {"PC speaker effects", !pistol.beeps.hertz.empty()},
                                                                {"AdLib music", !menu_music_->song.fm.writes.empty()}}};
    canvas.clear(wall);
    canvas.write_with_shadow(assets_.edition().name, canvas_middle, 26,
                             {Graphic::LargeFont, colours::yellow, Align::Centre});
    canvas.fill({70, 56, 250, 152}, panel);
    canvas.bevel({70, 56, 250, 152}, colours::black, colours::grey);
    float y = 66;
    for (const auto& [what, is_found] : findings) {
      canvas.fill({84, y + 2, 96, y + 7}, is_found ? lit : colours::black);
      canvas.write(what, 104, std::exchange(y, y + 16), {.colour = is_found ? colours::white : colours::grey});
    }
    canvas.write_with_shadow("Press a key", canvas_middle, 170, {.colour = lit, .align = Align::Centre});
  }

  std::shared_ptr<const Content> content_;
  const Assets& assets_;
  std::shared_ptr<const scene::MusicCue> menu_music_ = tune(tunes::menu);
  std::shared_ptr<const scene::MusicCue> scores_music_ = tune(tunes::scores);
};

}  // namespace
}  // namespace mesquite::games::wolf::view

namespace mesquite::games::wolf {

std::unique_ptr<game::FrontEnd> Content::open_front_end() const {
  return std::make_unique<view::WolfFrontEnd>(shared());
}

}  // namespace mesquite::games::wolf
