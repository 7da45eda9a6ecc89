#include "games/quake1/client/client_game.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/degrees.hpp"
#include "formats/quake/demo.hpp"
#include "games/brush/script.hpp"
#include "games/quake1/items.hpp"
#include "games/quake1/view/quake_view.hpp"

namespace mesquite::games::quake1 {
namespace {

using game::Button;

constexpr Dialect command_dialect{.has_precise_aim = true};

std::uint8_t impulse_of(const game::Controls& controls) {
  constexpr int weapon_count = 8;
  constexpr std::uint8_t next_weapon = 10;
  constexpr std::uint8_t previous_weapon = 12;
  if (controls.impulse != 0) return static_cast<std::uint8_t>(controls.impulse);
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= weapon_count) return controls.weapon_slot;
  if (controls.pressed.has(Button::NextWeapon)) return next_weapon;
  return controls.pressed.has(Button::PreviousWeapon) ? previous_weapon : 0;
}

}  // namespace

// Two flags, and then the move as it is sent, from after its time.
game::Command pack(const Intent& intent) {
  constexpr std::size_t move_start = 5;
  ByteWriter out;
  write_request(out, command_dialect, intent.move);
  game::Command command{{intent.has_aim, intent.stands_still}};
  std::ranges::copy(ByteSpan(out.bytes()).subspan(move_start), command.bytes.begin() + 2);
  if (!intent.orders.empty()) command.orders = std::make_shared<std::string>(intent.orders);
  return command;
}

Intent unpack(const game::Command& command) {
  const Bytes sent = ByteWriter().u8(request::Move::code).f32(0).append(ByteSpan(command.bytes).subspan(2)).release();
  ByteReader in(sent, {});
  return {std::get<request::Move>(read_request(in, command_dialect)), command.bytes[0] != 0, command.bytes[1] != 0,
          command.orders ? *command.orders : ""};
}

void Tape::add(Vec3 angles, ByteSpan message) {
  constexpr std::size_t part_size = 64 << 10;
  formats::quake::write_demo_block(last_, {angles, message});
  if (last_.size() >= part_size) full_.push_back(std::make_shared<Bytes>(last_.release()));
}

Bytes Tape::to_demo() const {
  ByteWriter out;
  formats::quake::write_demo_header(out);
  for (const std::shared_ptr<const Bytes>& part : full_) out.append(*part);
  out.append(last_.bytes());
  formats::quake::write_demo_block(out, {.message = {&message::Disconnect::code, 1}});
  return out.release();
}

ClientGame::ClientGame(std::shared_ptr<const Assets> assets, std::string where, const game::Setup& setup)
    : assets_(std::move(assets)), where_(std::move(where)) {
  if (setup.purpose == game::Purpose::Record && !setup.messages) tape_.emplace();
  remember_identity(setup.orders);
}

game::Command ClientGame::encode(game::Seat /*seat*/, const game::Controls& controls) const {
  const bool runs = controls.held.has(Button::Run);
  const bool jumps = controls.held.has_any({Button::Use, Button::Jump});
  const auto speed = [&](float amount, float walking) {
    return static_cast<std::int16_t>(rounded(std::clamp(amount, -1.0F, 1.0F) * walking * (runs ? 2 : 1)));
  };
  const auto turn = static_cast<float>(controls.turn_left * (runs ? 210 : 140) * step_seconds);
  const Vec3& angles = client_.view_angles;
  return pack(
      {.move = {.angles = {controls.levels_view ? 0 : std::clamp(angles.x + controls.pitch_degrees, -70.0F, 80.0F),
                           wrapped_degrees(angles.y + controls.yaw_degrees + turn + 180.0F / 65536), 0},
                .forward = speed(controls.forward, 200),
                .right = speed(controls.right, 350),
                .up = speed(controls.up, 200),
                .buttons = static_cast<std::uint8_t>((controls.held.has(Button::Fire) ? request::Move::attack : 0) |
                                                     (jumps ? request::Move::jump : 0)),
                .impulse = impulse_of(controls)},
       .has_aim = true,
       .stands_still = controls.stands_still,
       .orders = controls.orders});
}

game::StepResult ClientGame::step(std::span<const game::Command> commands) {
  const std::uint32_t snapshots = client_.level.snapshots;
  client_.events.clear();
  client_.previous_clock = client_.clock;
  try {
    if (fault_.empty()) {
      const Intent intent = source() == game::Source::Recording ? Intent{} : unpack(commands.front());
      if (intent.has_aim) client_.view_angles = intent.move.angles;
      remember_identity(intent.orders);
      exchange(intent);
      ++steps_;
    }
  } catch (const GameFault& fault) {
    fault_ = fault.what();
  } catch (const DataError& error) {
    fault_ = error.what();
  }
  if (!fault_.empty()) return {game::StepResult::Status::Faulted, fault_};
  return {.is_filler = client_.level.snapshots == snapshots};
}

void ClientGame::inspect(game::Inspector& inspector) const {
  const KnownLevel& level = client_.level;
  const auto whole = [&](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  const auto real = [&](std::string_view name, double value) {
    inspector.column(name, std::round(value * 1e4) / 1e4 + 0);
  };
  whole("tic", std::int64_t{steps_} - 1);
  inspector.column("map", level.listing.models.empty() ? "" : map_name(level.listing.models.front()));
  real("time", level.time);
  real("x", level.origin.x);
  real("y", level.origin.y);
  real("z", level.origin.z);
  real("pitch", client_.view_angles.x);
  real("yaw", client_.view_angles.y);
  whole("health", level.stat(Stat::Health));
  whole("armour", level.status.armour);
  whole("ammo", level.status.ammo);
  whole("items", level.status.items);
  whole("kills", level.stat(Stat::Monsters));
  whole("secrets", level.stat(Stat::Secrets));
  whole("entities", std::ssize(level.entities));
}

void ClientGame::measure(game::Seat /*seat*/, game::Inspector& inspector) const {
  constexpr std::array<std::string_view, 4> stock_names{"shells", "nails", "rockets", "cells"};
  const message::PlayerStatus& status = client_.level.status;
  const auto whole = [&](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  const double yaw = std::fmod(client_.view_angles.y + 360.0, 360);
  inspector.column("angle", yaw);
  inspector.column("pitch", 0.0 - client_.view_angles.x);
  whole("armour", status.armour);
  whole("weapon", std::bit_width(status.weapon));  // The axe's bit is not sent.
  whole("ammo", status.ammo);
  whole("keys", std::popcount(status.items >> item::first_key & 3));
  for (std::size_t kind = 0; kind < stock_names.size(); ++kind) whole(stock_names[kind], status.stocks[kind]);
}

std::optional<Bytes> ClientGame::recording() const { return tape_ ? std::optional(tape_->to_demo()) : std::nullopt; }

bool ClientGame::set_recording(bool is_on) {
  if (!is_on) tape_.reset();
  return false;
}

std::unique_ptr<game::View> ClientGame::open_view(game::Seat /*seat*/) const {
  return std::make_unique<QuakeView>(*this);
}

void ClientGame::restore(ArchiveReader& /*archive*/) {
  throw DataError(where_, "a save cannot be loaded into it", "Start a game of your own.");
}

void ClientGame::resume_from(const game::Game& /*other*/) {
  throw DataError(where_, "it cannot take over from another game", "Start a game of your own.");
}

void ClientGame::receive(ByteSpan bytes) {
  if (bytes.empty()) return;
  const std::pair before(client_.levels_begun, client_.level.sign_on);
  client_.receive(bytes, *assets_, where_);
  if (std::pair(client_.levels_begun, client_.level.sign_on) != before) stage_to_answer_ = client_.level.sign_on;
  if (tape_) tape_->add(client_.view_angles, bytes);
}

Bytes ClientGame::take_sign_on_reply() {
  const std::array<std::vector<std::string>, 4> replies{
      {{}, {"prespawn"}, {name_command_, colour_command_, "spawn"}, {"begin"}}};
  ByteWriter out;
  if (const std::size_t stage = std::exchange(stage_to_answer_, 0); stage < replies.size()) {
    for (const std::string& command : replies[stage]) write_request(out, {}, request::Command{command});
  }
  return out.release();
}

Bytes ClientGame::encode_move(const Intent& intent, bool has_precise_aim) const {
  request::Move move = intent.move;
  move.time = client_.level.time;
  move.angles = client_.view_angles;
  ByteWriter out;
  write_request(out, {.protocol = client_.level.listing.protocol, .has_precise_aim = has_precise_aim}, move);
  return out.release();
}

void ClientGame::follow_snapshots() {
  constexpr double longest_delay = 0.1;
  const KnownLevel& level = client_.level;
  const double earliest = std::max<double>(level.previous_time, level.time - longest_delay);
  client_.clock = std::min<double>(std::max(client_.clock + step_seconds, earliest), level.time);
  if (std::abs(client_.clock - client_.previous_clock) > longest_delay) client_.previous_clock = client_.clock;
}

void ClientGame::remember_identity(std::string_view orders) {
  while (!orders.empty()) {
    const brush::CommandLine line(brush::take_command(orders));
    if (line.name() == "name" && line.size() > 1) name_command_ = line.spelled();
    if (line.name() == "color" && line.size() > 1) colour_command_ = line.spelled();
  }
}

}  // namespace mesquite::games::quake1
