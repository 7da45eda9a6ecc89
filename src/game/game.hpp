// One running game: everything that decides its future, and nothing else. It never sees a clock, a device or a pixel.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/archive.hpp"
#include "game/controls.hpp"
#include "game/inspector.hpp"

namespace mesquite::game {

class View;

using Seconds = std::chrono::duration<double>;

struct StepResult {
  enum class Status : std::uint8_t {
    Running,
    Faulted,
    Ended,  // The game is over, won or lost, and has nothing more to show.
  };

  Status status = Status::Running;
  std::string fault;  // For the user. After a fault, steps do nothing but repeat it.
  // It only moved on between two recorded moments. A timed demo draws no frame for it.
  bool is_filler = false;
  // Otherwise it draws this many, evenly spaced: more than one across a gap in the recording.
  int timed_frames = 1;

  bool faulted() const { return status == Status::Faulted; }
  bool ended() const { return status == Status::Ended; }
};

// What decides a game's next step.
enum class Source : std::uint8_t {
  Itself,
  Recording,  // Of a server's messages. It can be sought in, but not taken over.
  Server,     // It cannot wait, and cannot be saved or copied.
};

// Keeps its Content alive.
class Game {
 public:
  virtual ~Game() = default;

  virtual Seconds step_length() const = 0;
  virtual int seats() const = 0;
  virtual Source source() const { return Source::Itself; }

  virtual Command encode(Seat seat, const Controls& controls) const = 0;
  // One command per seat.
  virtual StepResult step(std::span<const Command> commands) = 0;

  virtual void inspect(Inspector& inspector) const = 0;
  virtual Progress progress(Seat seat) const = 0;
  // What a player knows beyond that, as numbers: angle, pitch, armour, weapon, ammo and keys, then the game's own.
  virtual void measure(Seat /*seat*/, Inspector& /*inspector*/) const {}

  // The whole state, versioned. Equal states give equal bytes.
  virtual void save(ArchiveWriter& archive) const = 0;
  // From a game of the same content. If it throws DataError, this game is unchanged.
  virtual void restore(ArchiveReader& archive) = 0;

  // False if part of its state is out of the engine's reach, so that `clone` and `copy_from` throw DataError.
  virtual bool can_be_copied() const { return source() != Source::Server; }
  // Snapshots in memory, for rewinding and searching. `other` has the same content.
  virtual std::unique_ptr<Game> clone() const = 0;
  virtual void copy_from(const Game& other) = 0;

  // With Purpose::Record, the demo so far, if the game's demos are not made from its commands.
  virtual std::optional<Bytes> recording() const { return std::nullopt; }
  // Begins that afresh from here, or drops it. Returns false if the game's demos can begin only where it does.
  virtual bool set_recording(bool /*is_on*/) { return false; }

  // Turns a replay or a recording into ordinary play from here on.
  virtual void take_over() = 0;
  // Takes the current map and the players' places from a game of other content, as when a map has been edited.
  // Throws DataError if this content lacks that map.
  virtual void resume_from(const Game& other) = 0;

  // The view must not outlive the game.
  virtual std::unique_ptr<View> open_view(Seat seat) const = 0;
};

// Equal for games in the same state.
std::uint32_t state_hash(const Game& game);

}  // namespace mesquite::game
