// The fixed keys of menus, the chooser and demos.
#pragma once

#include <cstdint>
#include <string_view>

namespace mesquite::player {

enum class Gesture : std::uint8_t { None, Up, Down, Left, Right, Choose, Back, Toggle, Clear };
Gesture gesture_of(std::string_view input);

}  // namespace mesquite::player
