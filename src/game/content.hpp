// A game's data with its mods and patches applied. Immutable and thread-safe, so any number of games share one.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "game/setup.hpp"

namespace mesquite::game {

class FrontEnd;
class Game;

struct Identity {
  std::string id;           // As `mesquite games` lists it: "freedoom2".
  std::string name;         // "Freedoom: Phase 2"
  std::vector<File> files;  // The game's own first, then mods and patches in load order.
};

// Always owned by a shared_ptr. Its functions throw DataError.
class Content : public std::enable_shared_from_this<Content> {
 public:
  virtual ~Content() = default;

  virtual const Identity& identity() const = 0;

  virtual std::unique_ptr<Game> start(const Setup& setup) const = 0;
  virtual std::unique_ptr<FrontEnd> open_front_end() const = 0;

  virtual File builtin_demo(std::string_view name) const = 0;
  virtual Demo read_demo(const File& file) const = 0;
  // In the original game's format.
  virtual Bytes write_demo(const Demo& demo) const = 0;
};

}  // namespace mesquite::game
