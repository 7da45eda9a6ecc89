// What the player is pointing at, which the game need not know: an item, a reply, or a panel.
#pragma once

#include "game/controls.hpp"
#include "games/sector/strife/view/status_bar.hpp"

namespace mesquite::games::sector::strife::view {

class Cursors {
 public:
  // Before each tic. It takes the keys that move them, and makes a choice into what command_for expects.
  void steer(game::Controls& controls, const World& world);

  // A place in the inventory, or 0 if that is empty.
  std::size_t item(const Hero& hero) const;
  std::size_t reply() const { return reply_; }
  Panel panel() const { return panel_; }
  int page() const { return page_; }

 private:
  void choose_reply(game::Controls& controls, const World& world);
  void choose_item(game::Controls& controls, const Hero& hero);
  void choose_panel(const game::Controls& controls, const Hero& hero);

  ThingTypeId item_{0};  // When the last of it is gone, the cursor falls on the next.
  std::size_t reply_ = 0;
  const Speech* speech_ = nullptr;
  int lean_ = 0;  // The way that the forward axis was last pushed.
  Panel panel_ = Panel::None;
  int page_ = 0;
};

}  // namespace mesquite::games::sector::strife::view
