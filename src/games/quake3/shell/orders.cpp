#include "games/quake3/shell/orders.hpp"

#include <algorithm>
#include <array>

#include "games/quake3/common/words.hpp"

namespace mesquite::games::quake3 {

Orders sort_orders(std::string_view text, const Cvars& cvars) {
  constexpr auto setters = std::to_array<std::string_view>({"set", "seta", "sets", "setu", "exec", "bind", "unbind"});
  Orders orders;
  std::string command;
  bool is_quoted = false;
  bool has_waited = false;
  for (const char letter : std::string(text) + '\n') {
    is_quoted = letter != '\n' && is_quoted != (letter == '"');
    if (letter != '\n' && (letter != ';' || is_quoted)) {
      command += letter;
      continue;
    }
    const Words words(command);
    has_waited = has_waited || words.name() == "wait";
    const bool sets = std::ranges::count(setters, words.name()) != 0 || cvars.find(words.name()) != nullptr;
    if (words.size() > 0) (sets && !has_waited ? orders.settings : orders.actions) += command + '\n';
    command.clear();
  }
  return orders;
}

}  // namespace mesquite::games::quake3
