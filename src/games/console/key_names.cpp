#include "games/console/key_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace mesquite::games::console {
namespace {

using Synonym = std::pair<std::string_view, std::string_view>;

// Letters, figures, SPACE, TAB, F1 and the like are the same in both.
constexpr auto synonyms = std::to_array<Synonym>({
    {"RETURN", "ENTER"},
    {"UP", "UPARROW"},
    {"DOWN", "DOWNARROW"},
    {"LEFT", "LEFTARROW"},
    {"RIGHT", "RIGHTARROW"},
    {"LEFT ALT", "ALT"},
    {"RIGHT ALT", "ALT"},
    {"LEFT CTRL", "CTRL"},
    {"RIGHT CTRL", "CTRL"},
    {"LEFT SHIFT", "SHIFT"},
    {"RIGHT SHIFT", "SHIFT"},
    {"INSERT", "INS"},
    {"DELETE", "DEL"},
    {"PAGEUP", "PGUP"},
    {"PAGEDOWN", "PGDN"},
    {";", "SEMICOLON"},
    {"~", "`"},
    {"TILDE", "`"},
    {"BACKQUOTE", "`"},
    {"MOUSE LEFT", "MOUSE1"},
    {"MOUSE RIGHT", "MOUSE2"},
    {"MOUSE MIDDLE", "MOUSE3"},
    {"MOUSE 4", "MOUSE4"},
    {"MOUSE 5", "MOUSE5"},
    {"WHEEL UP", "MWHEELUP"},
    {"WHEEL DOWN", "MWHEELDOWN"},
    {"KEYPAD 0", "KP_INS"},
    {"KEYPAD 1", "KP_END"},
    {"KEYPAD 2", "KP_DOWNARROW"},
    {"KEYPAD 3", "KP_PGDN"},
    {"KEYPAD 4", "KP_LEFTARROW"},
    {"KEYPAD 5", "KP_5"},
    {"KEYPAD 6", "KP_RIGHTARROW"},
    {"KEYPAD 7", "KP_HOME"},
    {"KEYPAD 8", "KP_UPARROW"},
    {"KEYPAD 9", "KP_PGUP"},
    {"KEYPAD .", "KP_DEL"},
    {"KEYPAD /", "KP_SLASH"},
    {"KEYPAD *", "KP_STAR"},
    {"KEYPAD -", "KP_MINUS"},
    {"KEYPAD +", "KP_PLUS"},
    {"KEYPAD ENTER", "KP_ENTER"},
    {"PAD A", "ABUTTON"},
    {"PAD B", "BBUTTON"},
    {"PAD X", "XBUTTON"},
    {"PAD Y", "YBUTTON"},
    {"PAD LB", "LSHOULDER"},
    {"PAD RB", "RSHOULDER"},
    {"PAD LT", "LTRIGGER"},
    {"PAD RT", "RTRIGGER"},
    {"PAD L3", "LTHUMB"},
    {"PAD R3", "RTHUMB"},
});

}  // namespace

std::string key_name(std::string_view name) {
  std::string key = to_upper(name);
  const auto* const synonym = std::ranges::find(synonyms, key, &Synonym::first);
  return synonym != synonyms.end() ? std::string(synonym->second) : key;
}

}  // namespace mesquite::games::console
