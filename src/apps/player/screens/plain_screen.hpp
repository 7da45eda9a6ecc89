// Play with no game::FrontEnd to dress the program's menus, which are then drawn in the built-in font.
#pragma once

#include <vector>

#include "apps/player/screens/play_screen.hpp"

namespace mesquite::player {

class PlainScreen : public PlayScreen {
 protected:
  using PlayScreen::PlayScreen;

  void open_menu() override;
  std::vector<game::MenuItemPlace> menu_places() const override { return places_; }
  void perform(Action action) override;

  // On top of the frame, whose palette has the built-in colours.
  void describe_menu_and_notice(bool is_paused, const scene::Viewport& viewport, scene::Frame& frame);

 private:
  Page main_page();

  std::vector<game::MenuItemPlace> places_;
};

}  // namespace mesquite::player
