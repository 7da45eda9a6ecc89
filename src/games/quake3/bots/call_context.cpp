#include "games/quake3/bots/call_context.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::games::quake3::bots {

void CallContext::complain(std::string_view text) const {
  if (complaints.size() < max_complaints && complaints.emplace(text).second) world.print(fmt::format("^3{}\n", text));
}

bool CallContext::read(std::string_view path, const std::function<void(script::Reader&)>& parse) const {
  try {
    const auto find_file = [this](std::string_view name) { return world.files().find(name); };
    script::Reader reader({find_file, "botfiles/", defines}, path);
    parse(reader);
    return true;
  } catch (const DataError& error) {
    complain(error.what());
    return false;
  }
}

}  // namespace mesquite::games::quake3::bots
