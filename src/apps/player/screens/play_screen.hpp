// What is alike wherever something is played: who gets an input while a menu is open, the keys that are the program's
// own, and what is said of those that this game has no use for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/player/menus/menu.hpp"
#include "apps/player/screens/screen.hpp"
#include "apps/player/settings/settings.hpp"

namespace mesquite::player {

inline constexpr std::string_view cannot_rewind = "This game cannot be rewound";
inline constexpr std::string_view cannot_wait = "A game on a server cannot be held still";
inline constexpr std::string_view cannot_take_over = "This demo can only be watched";

class PlayScreen : public Screen {
 public:
  void handle(const platform::Event& event) override;

  // Empty if there is none.
  std::string_view notice() const { return clock_ < notice_ends_ ? notice_ : std::string_view(); }

 protected:
  explicit PlayScreen(Settings& settings) : settings_(settings) {}

  // Only these three are kept from it by an open menu.
  virtual void press(const platform::Press& press) = 0;
  virtual void type(std::string_view /*utf8*/) {}
  virtual void move_mouse(const platform::MouseMotion& motion) = 0;
  virtual void release(const std::string& input) = 0;
  virtual void release_all() = 0;
  virtual void move_sticks(const platform::Sticks& sticks) = 0;

  // For a screenshot's name.
  virtual std::string game_id() const = 0;
  virtual bool is_playing() const = 0;
  virtual void open_menu() = 0;
  virtual std::vector<game::MenuItemPlace> menu_places() const = 0;
  // This one changes settings, takes screenshots, and refuses the rest.
  virtual void perform(Action action);

  bool is_bound(Action action, const platform::Press& press) const;
  static bool is_free_in_menus(const platform::Press& press);
  void notify(std::string_view text, Seconds duration = Seconds(2));
  void pass_time(Seconds elapsed);
  Seconds clock() const { return clock_; }
  bool has_focus() const { return has_focus_; }
  Settings& settings() const { return settings_; }
  Menu& menu() { return menu_; }
  const Menu& menu() const { return menu_; }

 private:
  void on(const platform::Press& press);
  void on(const platform::Release& release);
  void on(const platform::Text& text) { menu_.is_open() ? menu_.type(text.utf8) : type(text.utf8); }
  void on(const platform::MouseMotion& motion);
  void on(const platform::Sticks& sticks) { move_sticks(sticks); }
  void on(const platform::ControllerChange& change);
  void on(const platform::Focus& focus);
  void on(const auto& /*the_programs_own*/) {}

  Settings& settings_;
  Menu menu_;
  bool has_focus_ = true;
  std::string notice_;
  Seconds clock_{};
  Seconds notice_ends_{};
};

// "Demo of E1M1 (paused) - Doom". Without an activity, it is the game's name.
std::string window_title(std::string_view activity, std::string_view game, bool is_demo, bool is_recording);

}  // namespace mesquite::player
