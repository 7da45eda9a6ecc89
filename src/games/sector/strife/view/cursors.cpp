#include "games/sector/strife/view/cursors.hpp"

#include "games/sector/strife/story/conversation.hpp"

namespace mesquite::games::sector::strife::view {

using game::Button;

void Cursors::steer(game::Controls& controls, const World& world) {
  if (world.conversation) {
    panel_ = Panel::None;
    choose_reply(controls, world);
  } else {
    speech_ = nullptr;
    reply_ = 0;
    choose_item(controls, world.hero);
    choose_panel(controls, world.hero);
  }
  lean_ = (controls.forward > 0.5F ? 1 : 0) - (controls.forward < -0.5F ? 1 : 0);
}

std::size_t Cursors::item(const Hero& hero) const {
  const auto place = std::ranges::lower_bound(hero.inventory, item_, {}, &Stack::type) - hero.inventory.begin();
  return std::max<std::ptrdiff_t>(std::min(place, std::ssize(hero.inventory) - 1), 0);
}

// Not by firing: that key would still be down afterwards, in the speaker's face.
void Cursors::choose_reply(game::Controls& controls, const World& world) {
  const Speech& speech = current_speech(world);
  if (std::exchange(speech_, &speech) != &speech) reply_ = 0;
  const std::size_t count = speech.replies.size() + 1;
  if ((controls.forward > 0.5F && lean_ <= 0) || controls.pressed.has(Button::PreviousWeapon)) reply_ += count - 1;
  if ((controls.forward < -0.5F && lean_ >= 0) || controls.pressed.has(Button::NextWeapon)) ++reply_;
  reply_ %= count;
  if (std::cmp_greater(controls.weapon_slot, count)) controls.weapon_slot = 0;
  if (controls.pressed.has_any({Button::Use, Button::UseItem})) controls.weapon_slot = static_cast<int>(reply_) + 1;
}

void Cursors::choose_item(game::Controls& controls, const Hero& hero) {
  if (hero.inventory.empty()) return;
  std::size_t place = item(hero);
  if (controls.pressed.has(Button::PreviousItem) && place > 0) --place;
  if (controls.pressed.has(Button::NextItem) && place + 1 < hero.inventory.size()) ++place;
  item_ = hero.inventory[place].type;
  if (controls.pressed.has(Button::UseItem)) controls.used_item = item_.index;
  if (controls.pressed.has(Button::DropItem)) controls.dropped_item = item_.index;
}

// Each key opens its panel and shuts it again. That of the keys first turns its pages.
void Cursors::choose_panel(const game::Controls& controls, const Hero& hero) {
  for (const auto& [button, panel] : {std::pair{Button::ShowStatus, Panel::Status},
                                      {Button::ShowMission, Panel::Mission},
                                      {Button::ShowKeys, Panel::Keys}}) {
    if (!controls.pressed.has(button)) continue;
    page_ = panel_ == panel ? page_ + 1 : 0;
    const bool has_page =
        page_ == 0 || (panel == Panel::Keys && page_ * StatusBar::keys_per_page < std::popcount(hero.keys));
    panel_ = has_page ? panel : Panel::None;
  }
}

}  // namespace mesquite::games::sector::strife::view
