#include "games/quake3/bots/movement/movement.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/quake3/bots/movement/pursuit.hpp"
#include "games/quake3/bots/movement/wayfinding.hpp"
#include "games/quake3/bots/navigation/places.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using vm::qvm::Call;
using vm::qvm::Word;

constexpr std::size_t max_bots = 64;

enum class Order : std::uint16_t {
  Say = 400,
  SayToTeam,
  Command,
  Press,
  Gesture,
  Talk,
  Attack,
  Use,
  Respawn,
  Crouch,
  Up,
  Down,
  Forward,
  Back,
  Left,
  Right,
  SelectWeapon,
  Jump,
  DelayedJump,
  Move,
  Look,
  EndThought,
  GetInput,
  LetGo,

  ResetState = 548,
  MoveToGoal,
  MoveInDirection,
  ForgetRut,
  EaseRut,
  AreaOfPlayer,
  PointAhead,
  NewState,
  FreeState,
  SetSituation,
  FirstPointInSight = 572,
  AvoidSpot = 574,
};

// Bits of how to move in a direction.
constexpr std::int32_t by_crouching = 2;
constexpr std::int32_t by_jumping = 4;

void work_controls(Order order, const Call& call, Input& input) {
  switch (order) {
    case Order::Press: return input.press(call.integer(1));
    case Order::Gesture: return input.press(Input::Gesture);
    case Order::Talk: return input.press(Input::Talk);
    case Order::Attack: return input.press(Input::Attack);
    case Order::Use: return input.press(Input::Use);
    case Order::Respawn: return input.press(Input::Respawn);
    case Order::Crouch: return input.press(Input::Crouch);
    case Order::Up: return input.press(Input::Up);
    case Order::Down: return input.press(Input::Down);
    case Order::Forward: return input.press(Input::Forward);
    case Order::Back: return input.press(Input::Back);
    case Order::Left: return input.press(Input::Left);
    case Order::Right: return input.press(Input::Right);
    case Order::Jump: return input.jump();
    case Order::DelayedJump: return input.jump(Input::DelayedJump);
    case Order::Move: return input.move(call.vector(1), call.real(2));
    case Order::LetGo: return input.let_go();
    case Order::SelectWeapon: input.weapon = call.integer(1); return;
    case Order::Look: input.view_angles = call.vector(1); return;
    case Order::GetInput: input.think_time = call.real(1); return call.write(2, input);
    default: return;
  }
}

void adjust(Order order, const Call& call, MoveState& state) {
  switch (order) {
    case Order::ResetState: state = {}; return;
    case Order::SetSituation: state.now = call.read<Situation>(1); return;
    case Order::ForgetRut: state.rut = {}; return;
    case Order::EaseRut: state.rut.end_time = 0; return;
    case Order::AvoidSpot:
      if (call.integer(3) == 0) return state.avoided_spots.clear();
      if (state.avoided_spots.size() < max_avoided_spots) state.avoided_spots.push_back({call.vector(1), call.real(2)});
      return;
    default: return;
  }
}

void obey(BotWorld& world, int client, std::string_view prefix, std::string_view text) {
  if (static_cast<std::size_t>(client) < max_bots) world.obey(client, std::string(prefix).append(text));
}

Word write_point(const Call& call, int argument, const std::optional<Vec3>& point) {
  if (point) call.write(argument, *point);
  return point ? 1 : 0;
}

}  // namespace

struct Movement::Bots {
  std::array<Input, max_bots> inputs;
  Input nobodys_input;
  std::array<std::optional<MoveState>, max_bots> states;  // Handles count from 1.
  brush::Random random;

  Input& input_of(int client) {
    if (static_cast<std::size_t>(client) < max_bots) return inputs[client];
    return nobodys_input = {};
  }

  MoveState* state_of(int handle) {
    const std::size_t slot = static_cast<std::size_t>(handle) - 1;
    return slot < max_bots && states[slot] ? &*states[slot] : nullptr;
  }

  Word new_state() {
    const auto slot = std::ranges::find_if(states, [](const auto& state) { return !state; });
    if (slot == states.end()) return 0;
    *slot = MoveState();
    return slot - states.begin() + 1;
  }

  Pilot pilot_of(MoveState& state, Navigation& navigation, const Variables& variables, const BotWorld& world) {
    return {state, input_of(state.now.client), navigation, world, variables, random};
  }

  void pursue(const Call& call, Navigation& navigation, const Variables& variables, BotWorld& world) {
    MoveState* const state = state_of(call.integer(1));
    if (state == nullptr || call.is_null(2)) return call.write(0, MoveResult{.has_failed = state != nullptr ? 1 : 0});
    Pilot pilot = pilot_of(*state, navigation, variables, world);
    move_to_goal(pilot, call.read<Goal>(2), call.integer(3));
    call.write(0, pilot.result);
    const int client = state->now.client;
    for (const std::string& command : pilot.commands) obey(world, client, {}, command);
  }
};

Movement::Movement() : bots_(std::make_unique<Bots>()) {}
Movement::Movement(Movement&&) noexcept = default;
Movement& Movement::operator=(Movement&&) noexcept = default;
Movement::~Movement() = default;

Word Movement::answer(const Call& call, Navigation& navigation, const Variables& variables, BotWorld& world) {
  const auto order = static_cast<Order>(call.number);
  if (order >= Order::Press && order <= Order::LetGo) {
    work_controls(order, call, bots_->input_of(call.integer(0)));
    return 0;
  }
  switch (order) {
    case Order::Say: obey(world, call.integer(0), "say ", call.text(1)); return 0;
    case Order::SayToTeam: obey(world, call.integer(0), "say_team ", call.text(1)); return 0;
    case Order::Command: obey(world, call.integer(0), {}, call.text(1)); return 0;
    case Order::NewState: return bots_->new_state();
    case Order::MoveToGoal: bots_->pursue(call, navigation, variables, world); return 0;
    case Order::AreaOfPlayer: return routable_area_of_player(navigation, world, call.vector(0), call.integer(1));
    case Order::FirstPointInSight: {
      if (call.is_null(2)) return 0;
      const auto goal = call.read<Goal>(2);
      const Journey journey{call.integer(1), call.vector(0), goal.area, call.integer(3)};
      return write_point(call, 4, first_point_in_sight(navigation, world, journey, goal));
    }
    default: break;
  }

  MoveState* const state = bots_->state_of(call.integer(0));
  if (state == nullptr) return 0;
  switch (order) {
    case Order::FreeState: bots_->states[call.integer(0) - 1].reset(); return 0;
    case Order::MoveInDirection: {
      const std::int32_t manner = call.integer(3);
      Pilot pilot = bots_->pilot_of(*state, navigation, variables, world);
      return static_cast<Word>(pilot.move_in_direction(call.vector(1), call.real(2), (manner & by_crouching) != 0,
                                                       (manner & by_jumping) != 0));
    }
    case Order::PointAhead:
      if (call.is_null(1)) return 0;
      return write_point(call, 4, point_ahead(navigation, *state, call.read<Goal>(1), call.integer(2), call.real(3)));
    default: adjust(order, call, *state); return 0;
  }
}

}  // namespace mesquite::games::quake3::bots
