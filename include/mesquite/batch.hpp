// Many games that play episodes of one task, stepped together on a pool of threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <mesquite/game.hpp>

namespace mesquite::library {
class Troop;
}  // namespace mesquite::library

namespace mesquite::inline v1 {

struct Task {
  Setup setup;
  int tics_per_step = 4;

  // No demo can hold a seed, so a seed chooses what one can: the map, and what the player does before the first step.
  std::vector<std::string> maps;  // If empty, the setup's.
  int most_idle_tics = 0;
  bool faces_anywhere = false;

  // A step's reward is the change in each of these variables, times its weight.
  std::map<std::string, double> rewards;
  // An episode terminates when the player dies or finishes the map, or a variable has reached its goal.
  std::map<std::string, double> goals;
  int most_steps = 0;  // Otherwise it is truncated after this many, unless that is 0.
};

// Each span is empty, or has one game's part after another's.
struct Report {
  Canvas canvas;
  std::span<double> variables;
  std::span<double> rewards;
  std::span<bool> terminated;
  std::span<bool> truncated;  // Also if the game has failed, which Content's Warn hears of.
};

// One thread at a time may use it. No result depends on the number of threads.
class Batch {
 public:
  // No threads means one for each processor. Game N is seeded with N, and its first step is a reset.
  Batch(const Content& content, const Task& task, std::size_t size, std::size_t threads = 0);
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  std::size_t size() const;
  const Game& game(std::size_t number) const;

  // Decides that game's episodes from the next on.
  void seed(std::size_t number, std::uint64_t seed);
  // Begins an episode in each game, or in those that are chosen, and reports on all.
  void reset(const Report& report, std::span<const bool> chosen = {});
  // With an action for each game. One whose episode has ended ignores it, and begins the next with no reward.
  void step(std::span<const Action> actions, const Report& report);
  // Changes nothing.
  void observe(const Report& report);

  // With the episode's progress, and the seed of those to come.
  Snapshot snapshot(std::size_t number) const;
  // From a snapshot of a lone Game, an episode begins there.
  void restore(std::size_t number, const Snapshot& snapshot);
  bool has_ended(std::size_t number) const;

 private:
  std::unique_ptr<library::Troop> troop_;
};

}  // namespace mesquite::inline v1
