// When each thinker is next due. Actors and lights spend most tics counting down, so they nap until that ends, and
// a round of the list is a search through one byte per thinker.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace mesquite::games::sector {

// Places are those of Level::thinkers.
class Rota {
 public:
  static constexpr int longest_nap = 254;

  // It is due in this round, or between rounds in the next.
  void add() {
    due_.resize(places_ + 1 + slack);
    due_[places_++] = round_;
  }
  void move(std::size_t from, std::size_t to) { due_[to] = due_[from]; }

  // The next place that is due, or the number of places.
  std::size_t begin_turn() {
    if (queue_ == 0 && !queue_more()) return current_ = places_;
    current_ = upcoming();
    queue_ &= queue_ - 1;
    return current_;
  }
  // A place whose turn comes soon, or else this one.
  std::size_t upcoming() const { return queue_ != 0 ? queue_start_ + std::countr_zero(queue_) : current_; }
  void end_turn(int rounds_to_skip) { due_[current_] = round_ + 1 + rounds_to_skip; }
  void end_round(std::size_t places_left) {
    places_ = places_left;
    current_ = searched_ = 0;
    ++round_;
  }

  // How many of its coming turns it is still to skip.
  int nap_left(std::size_t place) const { return static_cast<std::uint8_t>(due_[place] - next_turn(place)); }
  void end_nap(std::size_t place) {
    due_[place] = next_turn(place);
    if (place > current_ && place < searched_) queue_ |= std::uint64_t{1} << (place - queue_start_);
  }

 private:
  std::uint8_t next_turn(std::size_t place) const { return place < current_ ? round_ + 1 : round_; }
  // False if nothing more is due.
  bool queue_more();

  static constexpr std::size_t slack = 64;  // Places are read so many at a time.

  std::vector<std::uint8_t> due_;  // Rounds are counted in a circle.
  std::size_t places_ = 0;
  std::size_t current_ = 0;
  // A bit for each place from `queue_start_` up to `searched_` that is still to have its turn.
  std::uint64_t queue_ = 0;
  std::size_t queue_start_ = 0;
  std::size_t searched_ = 0;
  std::uint8_t round_ = 0;
};

}  // namespace mesquite::games::sector
