#include "games/quake2/client/client_state.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mesquite::games::quake2 {

std::string_view KnownLevel::config_string(int number) const {
  return number >= 0 && number < config::count ? std::string_view(config_strings[number]) : "";
}

int KnownLevel::player_slots() const {
  return std::clamp(truncated(leading_number(config_string(config::player_slots))), 1, max_players);
}

const SeenEntity* KnownLevel::entity(int number) const {
  const auto found =
      std::ranges::lower_bound(entities, number, {}, [](const SeenEntity& seen) { return seen.current.number; });
  return found != entities.end() && found->current.number == number ? &*found : nullptr;
}

float KnownLevel::frame_fraction(double time) const {
  return static_cast<float>(std::clamp(1 - (frame_time - time) / frame_seconds, 0.0, 1.0));
}

}  // namespace mesquite::games::quake2
