#include "games/quake3/shell/keys.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

struct NamedKey {
  Key key;
  std::string_view name;
  std::string_view input;  // As the platform names it.
};

// clang-format off
constexpr auto named_keys = std::to_array<NamedKey>({
    {key::tab, "TAB", "Tab"},             {key::enter, "ENTER", "Return"},      {key::escape, "ESCAPE", "Escape"},
    {' ', "SPACE", "Space"},              {';', "SEMICOLON", ";"},              {key::backspace, "BACKSPACE", "Backspace"},
    {128, "COMMAND", "Left GUI"},         {129, "CAPSLOCK", "CapsLock"},        {131, "PAUSE", "Pause"},
    {key::up, "UPARROW", "Up"},           {key::down, "DOWNARROW", "Down"},
    {key::left, "LEFTARROW", "Left"},     {key::right, "RIGHTARROW", "Right"},
    {key::alt, "ALT", "Left Alt"},        {key::control, "CTRL", "Left Ctrl"},  {key::shift, "SHIFT", "Left Shift"},
    {key::alt, "ALT", "Right Alt"},       {key::control, "CTRL", "Right Ctrl"}, {key::shift, "SHIFT", "Right Shift"},
    {key::insert, "INS", "Insert"},       {key::erase, "DEL", "Delete"},        {key::page_down, "PGDN", "PageDown"},
    {key::page_up, "PGUP", "PageUp"},     {key::home, "HOME", "Home"},          {key::end, "END", "End"},
    {160, "KP_HOME", "Keypad 7"},         {161, "KP_UPARROW", "Keypad 8"},      {162, "KP_PGUP", "Keypad 9"},
    {163, "KP_LEFTARROW", "Keypad 4"},    {164, "KP_5", "Keypad 5"},            {165, "KP_RIGHTARROW", "Keypad 6"},
    {166, "KP_END", "Keypad 1"},          {167, "KP_DOWNARROW", "Keypad 2"},    {168, "KP_PGDN", "Keypad 3"},
    {170, "KP_INS", "Keypad 0"},          {171, "KP_DEL", "Keypad ."},          {key::keypad_enter, "KP_ENTER", "Keypad Enter"},
    {172, "KP_SLASH", "Keypad /"},        {173, "KP_MINUS", "Keypad -"},        {174, "KP_PLUS", "Keypad +"},
    {175, "KP_NUMLOCK", "Numlock"},       {176, "KP_STAR", "Keypad *"},         {177, "KP_EQUALS", "Keypad ="},
    {key::mouse1, "MOUSE1", "Mouse Left"}, {179, "MOUSE2", "Mouse Right"},      {180, "MOUSE3", "Mouse Middle"},
    {181, "MOUSE4", "Mouse 4"},           {182, "MOUSE5", "Mouse 5"},
    {key::wheel_down, "MWHEELDOWN", "Wheel Down"}, {key::wheel_up, "MWHEELUP", "Wheel Up"},
});
// clang-format on

// Keys whose names count from 1.
struct Series {
  std::string_view prefix;
  Key first;
  int count;
};

constexpr auto numbered_keys = std::to_array<Series>({{"F", 145, 15}, {"JOY", key::joy1, 32}, {"AUX", 217, 16}});

// From JOY1 on. Stored bindings depend on this order.
constexpr auto pad_inputs =
    std::to_array<std::string_view>({"Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad LT", "Pad RT",
                                     "Pad Back", "Pad L3", "Pad R3", "Pad Up", "Pad Down", "Pad Left", "Pad Right"});

constexpr auto pad_in_menus = std::to_array<NamedKey>({
    {.key = key::enter, .input = "Pad A"},
    {.key = key::escape, .input = "Pad B"},
    {.key = key::mouse1, .input = "Pad RT"},
    {.key = key::up, .input = "Pad Up"},
    {.key = key::down, .input = "Pad Down"},
    {.key = key::left, .input = "Pad Left"},
    {.key = key::right, .input = "Pad Right"},
    {.key = key::up, .input = "Pad Stick Up"},
    {.key = key::down, .input = "Pad Stick Down"},
    {.key = key::left, .input = "Pad Stick Left"},
    {.key = key::right, .input = "Pad Stick Right"},
});

std::optional<int> number_after(std::string_view prefix, std::string_view text, int base) {
  if (!text.starts_with(prefix)) return std::nullopt;
  int number = 0;
  const auto [end, error] = std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number, base);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

bool prints(int character) { return character > ' ' && character <= '~'; }

}  // namespace

std::optional<Key> key_named(std::string_view name) {
  if (name.size() == 1) return prints(name[0]) ? std::optional<Key>(to_lower(name[0])) : std::nullopt;
  const std::string upper = to_upper(name);
  if (const auto* const named = std::ranges::find(named_keys, upper, &NamedKey::name); named != named_keys.end())
    return named->key;
  for (const Series& series : numbered_keys) {
    if (const int number = number_after(series.prefix, upper, 10).value_or(0); number >= 1 && number <= series.count)
      return series.first + number - 1;
  }
  const std::optional<int> number = number_after("0X", upper, 16);
  return number && is_key(*number) ? number : std::nullopt;
}

std::string name_of_key(Key key) {
  if (key == -1) return "<KEY NOT FOUND>";
  if (!is_key(key)) return "<OUT OF RANGE>";
  if (const auto* const named = std::ranges::find(named_keys, key, &NamedKey::key); named != named_keys.end())
    return std::string(named->name);
  for (const Series& series : numbered_keys) {
    if (key >= series.first && key < series.first + series.count)
      return fmt::format("{}{}", series.prefix, key - series.first + 1);
  }
  const auto character = static_cast<char>(key);
  return prints(key) && key != '"' && to_lower(character) == character ? std::string{character}
                                                                       : fmt::format("0x{:02x}", key);
}

std::vector<std::string> key_names() {
  std::vector<std::string> names;
  for (Key key = 0; key < key_count; ++key) {
    if (std::string name = name_of_key(key); name.size() > 1 && !name.starts_with("0x"))
      names.push_back(std::move(name));
  }
  return names;
}

std::optional<Key> key_for_input(std::string_view input) {
  if (input == "Pad Start") return key::escape;
  if (const auto* const named = std::ranges::find(named_keys, input, &NamedKey::input); named != named_keys.end())
    return named->key;
  if (const auto* const button = std::ranges::find(pad_inputs, input); button != pad_inputs.end())
    return key::joy1 + static_cast<Key>(button - pad_inputs.begin());
  return input.size() == 1 || input.starts_with('F') ? key_named(input) : std::nullopt;
}

std::vector<std::string> inputs_for_key(Key key) {
  std::vector<std::string> inputs;
  for (const NamedKey& named : named_keys) {
    if (named.key == key) inputs.emplace_back(named.input);
  }
  if (key >= key::joy1 && key - key::joy1 < std::ssize(pad_inputs)) inputs.emplace_back(pad_inputs[key - key::joy1]);
  if (std::string name = to_upper(name_of_key(key)); inputs.empty() && key_for_input(name) == key)
    inputs.push_back(std::move(name));
  return inputs;
}

std::optional<Key> menu_key_for_input(std::string_view input) {
  const auto* const button = std::ranges::find(pad_in_menus, input, &NamedKey::input);
  return button != pad_in_menus.end() ? std::optional(button->key) : std::nullopt;
}

}  // namespace mesquite::games::quake3
