// Turns SDL's events into ours, and keeps up with controllers as they come and go. For this folder alone.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "platform/events.hpp"
#include "platform/sdl.hpp"

namespace mesquite::platform {

class InputDevices {
 public:
  // Scanning for controllers is slow, so it waits until it is asked for.
  void look_for_controllers();

  void translate(const SDL_Event& event, std::vector<Event>& events);

 private:
  void connect(int device, std::vector<Event>& events);
  void disconnect(SDL_JoystickID id, std::vector<Event>& events);
  void move_axis(const SDL_ControllerAxisEvent& motion, std::vector<Event>& events);
  void set_pad_input(std::string_view input, bool down, std::vector<Event>& events);

  std::optional<Subsystem> subsystem_;
  std::map<SDL_JoystickID, Owned<SDL_GameController>> controllers_;
  std::set<std::string_view> pad_inputs_down_;
  Sticks sticks_;
  FileDrop drop_;
};

}  // namespace mesquite::platform
