// What later ports added to DeHackEd, so that a patch which needs one of them can be told which.
#pragma once

#include <optional>
#include <string_view>

#include "formats/doom/dehacked.hpp"

namespace mesquite::games::sector::doom {

enum class PatchTable { Thing, Frame, Sprite, Sound };

// Who added a row that lies past the end of the original's table. Things count from 1, as in patches.
std::string_view port_with_row(PatchTable table, int number);

std::optional<std::string_view> port_with_action(std::string_view name);

struct PortField {
  std::string_view name;
  std::string_view port;
  bool changes_play = true;  // Otherwise only looks or sounds.
};
std::optional<PortField> port_field(std::string_view name);
std::optional<PortField> port_flag(std::string_view name);

// Throws DataError. `feature` is such as "frame 1100".
[[noreturn]] void refuse_for_port(const formats::doom::PatchLog& log, int line, std::string_view port,
                                  std::string_view feature);

}  // namespace mesquite::games::sector::doom
