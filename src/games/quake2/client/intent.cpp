#include "games/quake2/client/intent.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"

namespace mesquite::games::quake2 {
namespace {

using game::Button;

// Bits that the buttons leave free.
constexpr std::uint8_t levels_view_bit = 4;
constexpr std::uint8_t stands_still_bit = 8;

std::string orders_of(const game::Controls& controls) {
  constexpr std::array weapons{"Blaster",          "Shotgun",         "Super Shotgun", "Machinegun", "Chaingun",
                               "Grenade Launcher", "Rocket Launcher", "HyperBlaster",  "Railgun"};
  std::string orders = controls.orders;
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= std::ssize(weapons))
    orders += fmt::format("\nuse {}", weapons[controls.weapon_slot - 1]);
  if (controls.pressed.has(Button::NextWeapon)) orders += "\nweapnext";
  if (controls.pressed.has(Button::PreviousWeapon)) orders += "\nweapprev";
  if (controls.pressed.has(Button::Map)) orders += "\ninven";
  return orders;
}

}  // namespace

Intent intent_of(const game::Controls& controls) {
  const bool runs = controls.held.has(Button::Run);
  const auto speed = [&](float amount) {
    return static_cast<std::int16_t>(rounded(std::clamp(amount, -1.0F, 1.0F) * (runs ? 400.0F : 200.0F)));
  };
  const auto turn = static_cast<float>(controls.turn_left * (runs ? 210.0 : 140.0) * step_seconds);
  const bool jumps = controls.held.has(Button::Use);
  Intent intent{.yaw_degrees = controls.yaw_degrees + turn,
                .pitch_degrees = controls.pitch_degrees,
                .forward = speed(controls.forward),
                .right = speed(controls.right),
                .up = speed(controls.up + (jumps ? 1.0F : 0.0F)),
                .impulse = static_cast<std::uint8_t>(controls.impulse),
                .levels_view = controls.levels_view,
                .stands_still = controls.stands_still,
                .orders = orders_of(controls)};
  intent.buttons.set(CommandButton::Attack, controls.held.has(Button::Fire));
  intent.buttons.set(CommandButton::Any, controls.held.has(Button::Fire) || intent.up > 0);
  return intent;
}

game::Command pack(const Intent& intent) {
  ByteWriter out;
  out.f32(intent.yaw_degrees).f32(intent.pitch_degrees).u16(intent.forward).u16(intent.right).u16(intent.up);
  out.u8(intent.impulse);
  out.u8(intent.buttons.bits | (intent.levels_view ? levels_view_bit : 0) |
         (intent.stands_still ? stands_still_bit : 0));
  game::Command command;
  std::ranges::copy(out.bytes(), command.bytes.begin());
  if (!intent.orders.empty()) command.orders = std::make_shared<std::string>(intent.orders);
  return command;
}

Intent unpack(const game::Command& command) {
  ByteReader in(command.bytes, {});
  const auto turn = [&in] {
    const float degrees = in.f32();
    return std::isfinite(degrees) ? std::fmod(degrees, 360.0F) : 0;
  };
  Intent intent{.yaw_degrees = turn(),
                .pitch_degrees = turn(),
                .forward = in.i16(),
                .right = in.i16(),
                .up = in.i16(),
                .orders = command.orders ? *command.orders : ""};
  intent.impulse = in.u8();
  const std::uint8_t bits = in.u8();
  intent.buttons.bits = bits & ~(levels_view_bit | stands_still_bit);
  intent.levels_view = (bits & levels_view_bit) != 0;
  intent.stands_still = (bits & stands_still_bit) != 0;
  return intent;
}

}  // namespace mesquite::games::quake2
