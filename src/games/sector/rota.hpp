// When each thinker is next due. Most actors spend most tics waiting for a frame to end, so they nap until then, and
// a round of the list is a search through one byte per thinker.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

namespace mesquite::games::sector {

// Places are those of Level::thinkers.
class Rota {
 public:
  static constexpr int longest_nap = 254;

  // It is due in this round, or between rounds in the next.
  void add() { due_.push_back(round_); }
  void move(std::size_t from, std::size_t to) { due_[to] = due_[from]; }

  // The first place from `first` on that is due, or the number of places.
  std::size_t begin_turn(std::size_t first) {
    const void* found = first < due_.size() ? std::memchr(&due_[first], round_, due_.size() - first) : nullptr;
    current_ = found != nullptr ? static_cast<const std::uint8_t*>(found) - due_.data() : due_.size();
    return current_;
  }
  void end_turn(int rounds_to_skip) { due_[current_] = round_ + 1 + rounds_to_skip; }

  void end_round(std::size_t places_left) {
    due_.resize(places_left);
    current_ = 0;
    ++round_;
  }

  // How many of its coming turns it is still to skip.
  int nap_left(std::size_t place) const { return static_cast<std::uint8_t>(due_[place] - next_turn(place)); }
  void end_nap(std::size_t place) { due_[place] = next_turn(place); }

 private:
  std::uint8_t next_turn(std::size_t place) const { return place < current_ ? round_ + 1 : round_; }

  std::vector<std::uint8_t> due_;  // Rounds are counted in a circle.
  std::size_t current_ = 0;
  std::uint8_t round_ = 0;
};

}  // namespace mesquite::games::sector
