#include "platform/input_devices.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "scene/viewport.hpp"

namespace mesquite::platform {
namespace {

// These two are in SDL's order.
constexpr std::array<std::string_view, 5> mouse_buttons{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4",
                                                        "Mouse 5"};
constexpr std::array<std::string_view, 15> pad_buttons{"Pad A",     "Pad B",     "Pad X",    "Pad Y",    "Pad Back",
                                                       "Pad Guide", "Pad Start", "Pad L3",   "Pad R3",   "Pad LB",
                                                       "Pad RB",    "Pad Up",    "Pad Down", "Pad Left", "Pad Right"};

constexpr std::string_view wheel_up = "Wheel Up";
constexpr std::string_view wheel_down = "Wheel Down";

// An axis that also counts as a button when pushed far enough.
struct AxisButton {
  SDL_GameControllerAxis axis;
  float sign;
  std::string_view name;
};

constexpr std::array<AxisButton, 6> axis_buttons{{
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, "Pad LT"},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, "Pad RT"},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, "Pad Stick Up"},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, "Pad Stick Down"},
    {SDL_CONTROLLER_AXIS_LEFTX, -1, "Pad Stick Left"},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, "Pad Stick Right"},
}};

float without_dead_zone(float position) {
  constexpr float dead_zone = 0.2F;
  return std::copysign(std::clamp((std::abs(position) - dead_zone) / (1 - dead_zone), 0.0F, 1.0F), position);
}

void add_change(std::string_view input, bool down, std::vector<Event>& events) {
  if (down) {
    events.emplace_back(Press{.input = std::string(input)});
  } else {
    events.emplace_back(Release{std::string(input)});
  }
}

char character_of(const SDL_Keysym& key) {
  // Some layouts need Shift for digits, but their players still expect the digit.
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
    return "1234567890"[key.scancode - SDL_SCANCODE_1];
  }
  return key.sym >= ' ' && key.sym <= '~' ? static_cast<char>(key.sym) : '\0';
}

void add_key(const SDL_KeyboardEvent& key, std::vector<Event>& events) {
  std::string name = SDL_GetScancodeName(key.keysym.scancode);
  if (name.empty()) return;
  if (key.state == SDL_PRESSED) {
    events.emplace_back(
        Press{std::move(name), character_of(key.keysym), key.repeat != 0, (key.keysym.mod & KMOD_ALT) != 0});
  } else {
    events.emplace_back(Release{std::move(name)});
  }
}

void add_motion(const SDL_MouseMotionEvent& motion, std::vector<Event>& events) {
  scene::Viewport window{1, 1};
  if (SDL_Window* const source = SDL_GetWindowFromID(motion.windowID)) {
    SDL_GetWindowSize(source, &window.width, &window.height);
  }
  const scene::CanvasPlacement canvas(window);
  events.emplace_back(MouseMotion{.right = motion.xrel,
                                  .x = static_cast<float>((motion.x - canvas.left) / canvas.x_scale),
                                  .y = static_cast<float>((motion.y - canvas.top) / canvas.y_scale),
                                  .down = motion.yrel});
}

void add_wheel(const SDL_MouseWheelEvent& wheel, std::vector<Event>& events) {
  if (wheel.y == 0) return;
  for (const bool down : {true, false}) add_change(wheel.y > 0 ? wheel_up : wheel_down, down, events);
}

std::string name_of(SDL_GameController* controller) {
  const char* const name = SDL_GameControllerName(controller);
  return name != nullptr ? name : "Controller";
}

}  // namespace

std::optional<std::string> input_named(std::string_view name) {
  std::vector<std::string_view> names{wheel_up, wheel_down};
  names.insert(names.end(), mouse_buttons.begin(), mouse_buttons.end());
  names.insert(names.end(), pad_buttons.begin(), pad_buttons.end());
  for (const AxisButton& button : axis_buttons) names.push_back(button.name);
  for (const std::string_view known : names) {
    if (equal_ignoring_case(known, name)) return std::string(known);
  }
  const SDL_Scancode key = SDL_GetScancodeFromName(std::string(name).c_str());
  if (key == SDL_SCANCODE_UNKNOWN) return std::nullopt;
  return SDL_GetScancodeName(key);
}

void InputDevices::look_for_controllers() {
  if (!subsystem_) subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
}

void InputDevices::translate(const SDL_Event& event, std::vector<Event>& events) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return add_key(event.key, events);
    case SDL_TEXTINPUT: events.emplace_back(Text{event.text.text}); return;
    case SDL_MOUSEMOTION: return add_motion(event.motion, events);
    case SDL_MOUSEWHEEL: return add_wheel(event.wheel, events);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (const std::size_t index = event.button.button - SDL_BUTTON_LEFT; index < mouse_buttons.size()) {
        add_change(mouse_buttons[index], event.button.state == SDL_PRESSED, events);
      }
      return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button < pad_buttons.size()) {
        set_pad_input(pad_buttons[event.cbutton.button], event.cbutton.state == SDL_PRESSED, events);
      }
      return;
    case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis, events);
    case SDL_CONTROLLERDEVICEADDED: return connect(event.cdevice.which, events);
    case SDL_CONTROLLERDEVICEREMOVED: return disconnect(event.cdevice.which, events);
    case SDL_DROPFILE: drop_.paths.emplace_back(Owned<char>(event.drop.file).get()); return;
    case SDL_DROPCOMPLETE:
      if (!drop_.paths.empty()) events.emplace_back(std::exchange(drop_, {}));
      return;
    case SDL_DROPTEXT: return SDL_free(event.drop.file);
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.emplace_back(Focus{.gained = false});
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) events.emplace_back(Focus{.gained = true});
      return;
    case SDL_QUIT: events.emplace_back(Quit{}); return;
    default: return;
  }
}

void InputDevices::connect(int device, std::vector<Event>& events) {
  Owned<SDL_GameController> controller(SDL_GameControllerOpen(device));
  if (!controller) return;
  const ControllerChange change{.name = name_of(controller.get()), .connected = true};
  if (controllers_.try_emplace(SDL_JoystickGetDeviceInstanceID(device), std::move(controller)).second) {
    events.emplace_back(change);
  }
}

void InputDevices::disconnect(SDL_JoystickID id, std::vector<Event>& events) {
  const auto removed = controllers_.extract(id);
  if (!removed) return;
  while (!pad_inputs_down_.empty()) set_pad_input(*pad_inputs_down_.begin(), false, events);
  sticks_ = {};
  events.emplace_back(sticks_);
  events.emplace_back(ControllerChange{.name = name_of(removed.mapped().get()), .connected = false});
}

void InputDevices::move_axis(const SDL_ControllerAxisEvent& motion, std::vector<Event>& events) {
  const float position = static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX;
  for (const AxisButton& button : axis_buttons) {
    if (button.axis != motion.axis) continue;
    // Two thresholds, so that a trembling finger does not chatter.
    const float threshold = pad_inputs_down_.contains(button.name) ? 0.3F : 0.5F;
    set_pad_input(button.name, position * button.sign > threshold, events);
  }
  switch (motion.axis) {
    case SDL_CONTROLLER_AXIS_LEFTY: sticks_.forward = -without_dead_zone(position); break;
    case SDL_CONTROLLER_AXIS_LEFTX: sticks_.right = without_dead_zone(position); break;
    case SDL_CONTROLLER_AXIS_RIGHTX: sticks_.turn_right = without_dead_zone(position); break;
    case SDL_CONTROLLER_AXIS_RIGHTY: sticks_.look_down = without_dead_zone(position); break;
    default: return;
  }
  events.emplace_back(sticks_);
}

void InputDevices::set_pad_input(std::string_view input, bool down, std::vector<Event>& events) {
  const bool changed = down ? pad_inputs_down_.insert(input).second : pad_inputs_down_.erase(input) != 0;
  if (changed) add_change(input, down, events);
}

}  // namespace mesquite::platform
