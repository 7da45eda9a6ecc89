// The commands that last from a "+" to its "-", such as +forward and +attack.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "game/controls.hpp"
#include "games/brush/script.hpp"

namespace mesquite::games::console {

class HeldButtons {
 public:
  static std::vector<std::string> command_names();

  // Returns whether it is one of them. A key adds its name, so that two can hold one button.
  bool obey(const brush::CommandLine& line);
  void steer(game::Controls& controls, double step_seconds);

 private:
  std::map<std::string, std::set<std::string>, std::less<>> holders_;
  std::set<std::string, std::less<>> tapped_;  // Since the last step.
};

}  // namespace mesquite::games::console
