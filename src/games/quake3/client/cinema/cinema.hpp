// Videos that play in menus, in the game's display or over the whole screen. It keeps the environment's time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "base/bytes.hpp"
#include "games/quake3/common/environment.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::games::quake3 {

inline constexpr int max_showings = 16;

// On the modules' screen of 640 by 480.
struct Extents {
  int x = 0;
  int y = 0;
  int width = 640;
  int height = 480;
};

// Good until the cinema is next called.
struct VideoPicture {
  ByteSpan pixels;  // Red, green, blue and 255, row by row from the top.
  int width = 0;
  int height = 0;
  Extents extents;
};

// Handles that do not exist are passed over.
class Cinema {
 public:
  using Handle = std::int32_t;

  // The modules fix the numbers of both.
  enum Flag : std::uint8_t { WholeScreen = 1, Loops = 2, HoldsLastFrame = 4, Silent = 8 };
  enum class Status : std::uint8_t { Idle, Playing, Ended };

  // The environment must outlive this.
  explicit Cinema(Environment& environment);
  ~Cinema();

  // A name with no folder is in video/, and ".roq" may be left out. Negative, with a warning, if it cannot be played.
  Handle play(std::string_view name, Extents extents, std::uint32_t flags);
  // For the command `cinematic NAME [1|2]`, where 1 holds the last frame and 2 loops.
  Handle play_film(const Words& command);
  void stop(Handle handle);
  void stop_all();
  void set_extents(Handle handle, Extents extents);

  // Brings it up to the present. One that has ended is stopped.
  Status run(Handle handle);
  std::optional<VideoPicture> picture(Handle handle);

  // The one that has the whole screen. While there is one, the owner runs and draws it in place of the game and the
  // menus, and stops it at a key.
  std::optional<Handle> film() const;

  // After the sound system has described it: a video's sound takes the place of the music.
  void add_sound(scene::Soundscape& soundscape) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::games::quake3
