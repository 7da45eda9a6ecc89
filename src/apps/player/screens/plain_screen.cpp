#include "apps/player/screens/plain_screen.hpp"

#include "apps/player/menus/option_pages.hpp"
#include "apps/player/menus/plain_look.hpp"

namespace mesquite::player {

void PlainScreen::open_menu() {
  menu().open([this] { return main_page(); });
}

Page PlainScreen::main_page() {
  const auto choose_another_game = [this] {
    menu().ask("Leave this game?", [this] { ask_for(Errand::Kind::ShowChooser); });
  };
  Page page = options_page(settings(), menu());
  page.entries.push_back({{.label = "Play another game"}, choose_another_game});
  page.entries.push_back({{.label = "Quit game"}, [this] { perform(Action::Quit); }});
  return page;
}

void PlainScreen::perform(Action action) {
  if (action == Action::Quit) return menu().ask("Quit?", [this] { ask_for(Errand::Kind::Quit); });
  PlayScreen::perform(action);
}

void PlainScreen::describe_menu_and_notice(bool is_paused, const scene::Viewport& viewport, scene::Frame& frame) {
  Panel panel(viewport, frame);
  menu().take_sounds();  // It has none to play.
  if (menu().is_open()) places_ = describe_plain_menu(menu().page(), panel);
  if (!notice().empty()) return describe_plain_notice(notice(), panel);
  if (is_paused && !menu().is_open()) describe_plain_notice("Paused", panel);
}

}  // namespace mesquite::player
