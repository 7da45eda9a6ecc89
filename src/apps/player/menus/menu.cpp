#include "apps/player/menus/menu.hpp"

#include <algorithm>

#include "apps/player/input/gesture.hpp"
#include "base/text.hpp"

namespace mesquite::player {
namespace {

using game::MenuSound;

constexpr std::string_view left_click = "Mouse Left";
constexpr game::Seconds repeat_delay{0.4};
constexpr game::Seconds repeat_period{0.08};

bool is_direction(Gesture gesture) { return gesture >= Gesture::Up && gesture <= Gesture::Right; }
bool is_refusal(Gesture gesture) { return gesture == Gesture::Back || gesture == Gesture::Toggle; }
bool begins_character(char byte) { return (byte & 0xC0) != 0x80; }

void erase_last_character(std::string& utf8) {
  const auto last = std::find_if(utf8.rbegin(), utf8.rend(), begins_character);
  if (last != utf8.rend()) utf8.erase(std::prev(last.base()), utf8.end());
}

}  // namespace

// Already on the page before, so that nothing typed straight after choosing a slot is missed.
bool Menu::takes_text() const {
  return std::holds_alternative<Typing>(prompt_) ||
         (!stack_.empty() && stack_.back().page.role == game::MenuRole::Save);
}

void Menu::open(PageSource source) {
  if (!is_open()) play(MenuSound::Open);
  Page page = source();
  const std::size_t first_selected = page.first_selected;
  stack_.push_back({std::move(source), std::move(page), first_selected});
  pointed_.reset();
}

void Menu::close() {
  stack_.clear();
  prompt_ = {};
  pointed_.reset();
  dragging_ = false;
  repeating_.clear();
}

void Menu::tell(std::string message) { ask(std::move(message), nullptr); }

void Menu::ask(std::string question, std::function<void()> on_yes) {
  if (!is_open()) play(MenuSound::Open);
  prompt_ = Question{std::move(question), std::move(on_yes)};
}

void Menu::edit(std::string text, bool is_suggestion, std::function<void(const std::string&)> on_done) {
  prompt_ = Typing{std::move(text), is_suggestion, std::move(on_done)};
}

void Menu::await_input(std::function<void(const std::string&)> on_input) { prompt_ = Awaiting{std::move(on_input)}; }

void Menu::leaf_through(std::vector<std::string> pictures) {
  if (!is_open()) play(MenuSound::Open);
  if (!pictures.empty()) prompt_ = Leafing{std::move(pictures)};
}

void Menu::press(const platform::Press& press) {
  if (!is_open()) return;
  const bool is_direction_key = is_direction(gesture_of(press.input));
  const bool may_repeat =
      is_prompting() ? std::holds_alternative<Typing>(prompt_) && press.input == "Backspace" : is_direction_key;
  if (press.repeat && !may_repeat) return;
  if (!press.repeat && is_direction_key && platform::is_on_controller(press.input)) {
    repeating_ = press.input;
    until_repeat_ = repeat_delay;
  }
  std::visit([&](auto& prompt) { press_on(prompt, press); }, prompt_);
  refresh();
}

void Menu::release(const std::string& input) {
  if (input == repeating_) repeating_.clear();
  if (input == left_click) dragging_ = false;
}

void Menu::advance(game::Seconds elapsed) {
  until_repeat_ -= elapsed;
  if (repeating_.empty() || until_repeat_.count() > 0) return;
  until_repeat_ = repeat_period;
  press({.input = repeating_, .repeat = true});
}

// What an entry or a prompt calls may replace it, so each function is copied or moved out before it is called.

void Menu::press_on(std::monostate /*no_prompt*/, const platform::Press& press) {
  const std::size_t count = stack_.back().page.entries.size();
  const std::size_t index = stack_.back().selected;
  switch (gesture_of(press.input)) {
    case Gesture::Up: return select((index + count - 1) % count);
    case Gesture::Down: return select((index + 1) % count);
    case Gesture::Left: return adjust(-1);
    case Gesture::Right: return adjust(1);
    case Gesture::Choose: return press.input == left_click ? click() : choose();
    case Gesture::Back:
      stack_.pop_back();
      pointed_.reset();
      return play(stack_.empty() ? MenuSound::Close : MenuSound::Open);
    case Gesture::Toggle: close(); return play(MenuSound::Close);
    case Gesture::Clear:
      if (const auto clear = selected().clear) clear();
      return;
    case Gesture::None: return select_by_initial(press.character);
  }
}

void Menu::press_on(Question& question, const platform::Press& press) {
  const Gesture gesture = gesture_of(press.input);
  const bool yes = press.character == 'y' || gesture == Gesture::Choose;
  const bool no = press.character == 'n' || is_refusal(gesture);
  // A message is not dismissed by the keys that the player was fighting with.
  if (question.on_yes ? !yes && !no : press.input == left_click || (!yes && !no && press.input != "Space")) return;
  const auto on_yes = std::move(question.on_yes);
  prompt_ = {};
  play(MenuSound::Close);
  if (yes && on_yes) on_yes();
}

void Menu::press_on(Typing& typing, const platform::Press& press) {
  const Gesture gesture = gesture_of(press.input);
  if (press.input == "Backspace") {
    if (std::exchange(typing.is_suggestion, false)) typing.text.clear();
    erase_last_character(typing.text);
  } else if (is_refusal(gesture)) {
    prompt_ = {};
  } else if (gesture == Gesture::Choose) {
    if (trim(typing.text).empty()) return play(MenuSound::Refuse);
    const Typing done = std::move(typing);
    prompt_ = {};
    play(MenuSound::Choose);
    done.on_done(std::string(trim(done.text)));
  }
}

void Menu::press_on(Awaiting& awaiting, const platform::Press& press) {
  const auto on_input = std::move(awaiting.on_input);
  prompt_ = {};
  repeating_.clear();
  if (gesture_of(press.input) == Gesture::Toggle) return;
  play(MenuSound::Choose);
  on_input(press.input);
}

void Menu::press_on(Leafing& leafing, const platform::Press& press) {
  const Gesture gesture = gesture_of(press.input);
  if (gesture == Gesture::Left || gesture == Gesture::Up) {
    if (leafing.shown > 0) --leafing.shown;
    return;
  }
  const bool finished = is_refusal(gesture) || ++leafing.shown == leafing.pictures.size();
  if (finished) prompt_ = {};
  play(finished ? MenuSound::Close : MenuSound::Choose);
}

void Menu::type(std::string_view text) {
  auto* const typing = std::get_if<Typing>(&prompt_);
  if (typing == nullptr) return;
  if (std::exchange(typing->is_suggestion, false)) typing->text.clear();
  typing->text += printable(text);
  while (std::cmp_greater(std::ranges::count_if(typing->text, begins_character), max_text_length)) {
    erase_last_character(typing->text);
  }
}

void Menu::point_at(float x, float y, const std::vector<game::MenuItemPlace>& places) {
  if (stack_.empty() || is_prompting()) return;
  const auto place = std::ranges::find_if(places, [&](const game::MenuItemPlace& candidate) {
    const scene::Area& row = candidate.row;
    return dragging_ ? candidate.index == stack_.back().selected
                     : x >= row.left && x < row.right && y >= row.top && y < row.bottom;
  });
  pointed_.reset();
  if (place == places.end()) return;
  pointed_ = {place->index, (x - place->slider.left) / std::max(place->slider.right - place->slider.left, 1.0F)};
  select(place->index);
  if (dragging_) {
    click();
    refresh();
  }
}

void Menu::select(std::size_t index) {
  if (std::exchange(stack_.back().selected, index) != index) play(MenuSound::Move);
}

void Menu::select_by_initial(char initial) {
  const Level& level = stack_.back();
  const std::size_t count = level.page.entries.size();
  for (std::size_t offset = 1; offset <= count; ++offset) {
    const std::size_t index = (level.selected + offset) % count;
    if (to_lower(level.page.entries[index].item.label).starts_with(initial)) return select(index);
  }
}

void Menu::choose() {
  const Entry entry = selected();
  if (!entry.item.enabled) return play(MenuSound::Refuse);
  if (!entry.choose) return adjust(1);
  play(MenuSound::Choose);
  entry.choose();
}

void Menu::adjust(int direction) {
  const Entry entry = selected();
  if (!entry.adjust) return;
  play(MenuSound::Adjust);
  entry.adjust(direction);
}

void Menu::click() {
  if (pointed_) select(pointed_->index);
  const auto slide = selected().slide;
  if (!slide) return choose();
  // A click on the label only selects.
  constexpr float reach = 0.1F;
  if (!pointed_ || (!dragging_ && pointed_->slider_position < -reach)) return;
  if (!std::exchange(dragging_, true)) play(MenuSound::Adjust);
  slide(std::clamp(pointed_->slider_position, 0.0F, 1.0F));
}

void Menu::refresh() {
  if (stack_.empty()) return;
  Level& level = stack_.back();
  level.page = level.source();
  level.selected = std::min(level.selected, level.page.entries.size() - 1);
}

std::optional<std::string> Menu::picture() const {
  const auto* const leafing = std::get_if<Leafing>(&prompt_);
  return leafing != nullptr ? std::optional(leafing->pictures[leafing->shown]) : std::nullopt;
}

game::MenuPage Menu::page() const {
  if (const auto* const question = std::get_if<Question>(&prompt_)) {
    return {.question = question->text + (question->on_yes ? "\n\nPress Y or N." : "\n\nPress Enter.")};
  }
  if (stack_.empty()) return {};
  const Level& level = stack_.back();
  game::MenuPage page{
      .role = level.page.role, .title = level.page.title, .selected = level.selected, .footer = selected().footer};
  for (const Entry& entry : level.page.entries) page.items.push_back(entry.item);
  game::MenuItem& item = page.items[level.selected];
  if (const auto* const typing = std::get_if<Typing>(&prompt_)) {
    item.label = typing->text;
    item.being_typed = true;
    page.footer = "Type a name, then press Enter";
  } else if (std::holds_alternative<Awaiting>(prompt_)) {
    item.value = "...";
    page.footer = "Press a key or button, or Escape";
  }
  return page;
}

}  // namespace mesquite::player
