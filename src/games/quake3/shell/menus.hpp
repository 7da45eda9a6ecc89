// The engine's side of ui, the module that has the game's menus.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "games/quake3/client/media.hpp"
#include "games/quake3/client/session.hpp"
#include "games/quake3/modules/module_host.hpp"
#include "games/quake3/script/script_calls.hpp"
#include "games/quake3/shell/browser/browser.hpp"
#include "games/quake3/shell/keyboard.hpp"

namespace mesquite::games::quake3 {

// What it is given must outlive it. Its functions throw GameFault and DataError.
class Menus final : public ModuleHost {
 public:
  // The module fixes these numbers.
  enum class Page : std::uint8_t { None, Main, InGame };

  // What the menus may ask about the game in progress.
  struct Visit {
    const Session* session = nullptr;
    std::string server_name;
  };

  Menus(Environment& environment, Media& media, Keyboard& keyboard, Browser& browser, std::function<Visit()> visit,
        std::function<std::string()> clipboard);

  void start(bool is_joining_a_game);
  void stop();

  void show(Page page);
  void press_key(int key, bool is_down);
  void move_mouse(int right, int down);
  // Returns whether the command was the module's.
  bool obey(const Words& command);

  bool covers_screen();
  void draw();
  void draw_connect_screen(bool is_over_loading_screen);

 private:
  Word answer_own(const Call& call) override;
  std::optional<Word> answer_about_keys(const Call& call);
  void describe_client(const Call& call) const;
  bool show_config_string(const Call& call) const;
  Word list_mods(const Call& call) const;

  Media& media_;
  Keyboard& keyboard_;
  Browser& browser_;
  std::function<Visit()> visit_;
  std::function<std::string()> clipboard_;
  script::ScriptCalls scripts_;
};

}  // namespace mesquite::games::quake3
