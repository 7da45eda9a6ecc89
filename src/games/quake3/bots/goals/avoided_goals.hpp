// The items that a bot has gone for lately, and so expects not to be there.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_avoided_goals = 256;

// Times are in seconds.
class AvoidedGoals {
 public:
  struct Entry {
    std::int32_t number;
    float until;
  };

  void avoid(std::int32_t number, float duration, float now) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.number == number || entry.until < now; });
    if (entries_.size() < max_avoided_goals) entries_.push_back({number, now + duration});
  }
  void forget(std::int32_t number) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.number == number; });
  }

  float time_left(std::int32_t number, float now) const {
    const auto found = std::ranges::find(entries_, number, &Entry::number);
    return found != entries_.end() && found->until >= now ? found->until - now : 0;
  }
  // Some may have run out.
  std::span<const Entry> entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace mesquite::games::quake3::bots
