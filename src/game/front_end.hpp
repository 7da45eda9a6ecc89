// A game's title pages and the look of its menus. The player program owns the menus' contents and behaviour, once for
// all games; each game dresses them in its own art.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "scene/frame.hpp"

namespace mesquite::game {

// Lets a game use its own picture for a page or an item. Anything else is drawn from its text.
enum class MenuRole : std::uint8_t {
  Other,
  Main,
  NewGame,
  Classes,
  Episodes,
  Skills,
  Options,
  Load,
  Save,
  Help,
  Quit,
  Scores,
};

struct MenuItem {
  MenuRole role = MenuRole::Other;
  std::string label;
  std::string value;
  std::optional<float> slider;  // From 0 to 1.
  bool enabled = true;
  bool being_typed = false;
};

// On the Classes, Episodes and Skills pages, the items are FrontEnd's own, in order. On Scores, a label is a name, and
// a value is a map and a score with a tab between them. A long page scrolls to its selected item.
struct MenuPage {
  MenuRole role = MenuRole::Other;
  std::string title;
  std::vector<MenuItem> items;
  std::size_t selected = 0;
  std::string footer;
  std::string question;  // If not empty, it is shown alone. Long lines are wrapped.

  // With room for `count` of its items, the selected one stays in the middle where it can.
  std::size_t first_shown(std::size_t count) const {
    return std::min(selected - std::min(selected, count / 2), items.size() - count);
  }
};

// Where a visible item is, in canvas units, for pointing at it.
struct MenuItemPlace {
  std::size_t index = 0;
  scene::Area row;
  scene::Area slider;  // The knob's travel, if the item has one.
};

enum class MenuSound : std::uint8_t { Open, Close, Move, Choose, Adjust, Refuse, Quit };

struct Episode {
  std::string name;
  std::string first_map;
  std::string refusal;  // If not empty, this edition lacks the episode, and says so.
};

struct Skill {
  std::string name;
  int number = 0;
  bool is_default = false;
  std::string warning;  // If not empty, the player is asked first.
};

struct PlayerClass {
  std::string name;
  std::string option;         // The value of the setup's option "class".
  std::vector<Skill> skills;  // Under this class's names for them.
};

// One turn of the loop that runs while nobody plays: a built-in demo, or a page shown for a while.
struct Attraction {
  std::string demo;
  std::string page;
  Seconds duration{};
  std::shared_ptr<const scene::MusicCue> music;
  bool shows_scores = false;  // In place of a page.
  std::shared_ptr<const formats::Sound> narration;
};

enum class Wipe : std::uint8_t { None, Melt, Fizzle };

// Keeps its Content alive. Frames borrow from it.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  // If there are any, the player first chooses one.
  virtual std::vector<PlayerClass> classes() const { return {}; }
  // With only one episode, the player is not asked.
  virtual std::vector<Episode> episodes() const = 0;
  virtual std::vector<Skill> skills() const = 0;
  // The first is the title page.
  virtual std::vector<Attraction> attractions() const = 0;
  // Pages that are shown once, before those.
  virtual std::vector<Attraction> prelude() const { return {}; }
  virtual bool keeps_scores() const { return false; }
  virtual std::vector<std::string> help_pages() const = 0;
  virtual std::string quit_question(unsigned variety) const = 0;
  virtual Wipe wipe() const = 0;
  // Null if there is none.
  virtual std::shared_ptr<const formats::Sound> sound(MenuSound sound) const = 0;
  virtual std::vector<MenuItemPlace> place_menu(const MenuPage& menu, const scene::Viewport& viewport) const = 0;

  // Covers the target, and sets the palette.
  virtual void describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const = 0;
  // These three go on top of what the frame holds. `clock` animates the cursor.
  virtual void describe_menu(const MenuPage& menu, Seconds clock, const scene::Viewport& viewport,
                             scene::Frame& frame) const = 0;
  virtual void describe_notice(std::string_view text, const scene::Viewport& viewport, scene::Frame& frame) const = 0;
  virtual void describe_pause(scene::Frame& frame) const = 0;
};

}  // namespace mesquite::game
