// Keys and buttons by the numbers that the modules know, and their names in scripts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::games::quake3 {

// One that prints is its character in lower case.
using Key = int;

inline constexpr Key key_count = 256;

namespace key {

inline constexpr Key tab = 9;
inline constexpr Key enter = 13;
inline constexpr Key escape = 27;
inline constexpr Key backspace = 127;
inline constexpr Key up = 132;
inline constexpr Key down = 133;
inline constexpr Key left = 134;
inline constexpr Key right = 135;
inline constexpr Key alt = 136;
inline constexpr Key control = 137;
inline constexpr Key shift = 138;
inline constexpr Key insert = 139;
inline constexpr Key erase = 140;
inline constexpr Key page_down = 141;
inline constexpr Key page_up = 142;
inline constexpr Key home = 143;
inline constexpr Key end = 144;
inline constexpr Key keypad_enter = 169;
inline constexpr Key mouse1 = 178;
inline constexpr Key wheel_down = 183;
inline constexpr Key wheel_up = 184;
inline constexpr Key joy1 = 185;

// Added to a character that has been typed, for the menus.
inline constexpr int typed = 1024;

}  // namespace key

constexpr bool is_key(int number) { return number >= 0 && number < key_count; }

// From "MOUSE1", "w" or "0xb2", in any letter case.
std::optional<Key> key_named(std::string_view name);
// Safe to write into a script.
std::string name_of_key(Key key);
// Of those that are words.
std::vector<std::string> key_names();

// From the platform's name: "Mouse Left".
std::optional<Key> key_for_input(std::string_view input);
// The other way round. Control, Shift and Alt have two.
std::vector<std::string> inputs_for_key(Key key);
// What a controller's button stands for in a menu, if anything.
std::optional<Key> menu_key_for_input(std::string_view input);

}  // namespace mesquite::games::quake3
