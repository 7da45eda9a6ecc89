// A game with its past, as a value: what a session holds, and what a snapshot keeps.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include <mesquite/game.hpp>

#include "game/game.hpp"
#include "library/command_log.hpp"
#include "library/library.hpp"

namespace mesquite::library {

// How far a game of a batch has come.
struct Episode {
  std::uint64_t chance = 0;  // Decides the episodes to come.
  std::int64_t steps = 0;
  bool has_ended = true;
};

struct Moment {
  // Before its first tic. Throws DataError or std::invalid_argument.
  Moment(std::shared_ptr<const Library> shared, const Setup& first_setup);
  Moment(const Moment& other);
  // Of the same library. It reuses this game's memory.
  Moment& operator=(const Moment& other);
  Moment(Moment&& other) noexcept = default;
  Moment& operator=(Moment&& other) noexcept = default;
  ~Moment() = default;

  // Both throw DataError.
  static Moment read(std::shared_ptr<const Library> library, ByteSpan bytes);
  Bytes demo() const;

  Bytes write() const;

  std::shared_ptr<const Library> library;
  std::shared_ptr<const Setup> setup;
  std::unique_ptr<game::Game> game;
  std::int64_t tics = 0;
  CommandLog log;
  std::optional<Episode> episode;
};

}  // namespace mesquite::library
