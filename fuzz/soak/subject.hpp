// Something that can be played on random input: a game, a shell, or a flight over terrain.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <set>
#include <string>

#include "fuzz/soak/chance.hpp"
#include "game/content.hpp"

namespace mesquite::soak {

struct Tally {
  std::size_t steps = 0;
  std::size_t frames = 0;
  std::size_t deaths = 0;
  std::size_t loads = 0;  // Of saves and snapshots.
  std::set<std::string> maps;
};

enum class Manner : std::uint8_t {
  Roving,   // It dies, warps, saves and loads.
  Staying,  // It does nothing that would clear away what a long game has gathered.
};

// It keeps what a host does from game to game, such as its renderer, mixer and console. Any fault is thrown.
class Subject {
 public:
  virtual ~Subject() = default;

  // Of a roving visit: long enough to be worth the loading.
  virtual Seconds visit_length() const = 0;
  // In bytes. It covers what the allocator keeps at hand, and the comings and goings of a level.
  virtual std::int64_t allowed_growth() const { return 256 << 10; }

  virtual void begin(Manner manner, Chance& chance) = 0;
  // Returns the game time that passed.
  virtual Seconds step(Chance& chance, Tally& tally) = 0;
  virtual std::string map() const = 0;
  // Before the heap is measured, for caches that have a budget and that no earlier lap can fill.
  virtual void empty_caches() {}
  // Ends the game, and goes back to the first map for the next `begin`.
  virtual void rest() = 0;
};

// Each writes only in `folder`.
std::unique_ptr<Subject> game_subject(std::shared_ptr<const game::Content> content,
                                      const std::filesystem::path& folder);
// Null unless the content has a shell.
std::unique_ptr<Subject> shell_subject(const game::Content& content, const std::filesystem::path& folder);
std::unique_ptr<Subject> terrain_subject(const std::filesystem::path& folder);

}  // namespace mesquite::soak
