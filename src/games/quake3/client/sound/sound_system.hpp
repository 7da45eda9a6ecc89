// What the player hears, as the client's modules direct it. It knows no device, and keeps the environment's time.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "base/vec3.hpp"
#include "games/quake3/common/environment.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::games::quake3 {

// It declares s_volume, s_musicvolume and s_doppler, and defines the commands play, music, stopmusic and s_stop.
// Handles and entities that do not exist are passed over, and a file that cannot be played is a warning.
class SoundSystem {
 public:
  using Handle = std::int32_t;

  // The environment must outlive this.
  explicit SoundSystem(Environment& environment);
  ~SoundSystem();

  // WAV or Ogg, whichever is there. Zero, which is silence, if neither is.
  Handle register_sound(std::string_view name);

  void start_at(Vec3 origin, int entity, int channel, Handle sound);
  // It follows the entity.
  void start_on(int entity, int channel, Handle sound);
  // In the listener's own head.
  void start_local(int channel, Handle sound);

  // An entity has one loop. It lasts until `clear_loops`, which modules call in every frame before adding them again.
  void add_loop(int entity, Vec3 origin, Vec3 velocity, Handle sound);
  // This kind is quieter, and lasts until it is stopped.
  void add_lasting_loop(int entity, Vec3 origin, Handle sound);
  void stop_loop(int entity);
  void clear_loops(bool lasting_ones_too);

  void move_entity(int entity, Vec3 origin);
  void place_listener(int entity, Vec3 origin, Vec3 left);

  // The intro once and then the loop for ever. With no loop the intro repeats, and with no intro there is silence.
  void start_music(std::string_view intro, std::string_view loop);
  void stop_music();

  // Music too. For a change of map, a disconnection or a film.
  void stop_all();
  // Stops all, and forgets the handles. For when the modules are loaded again, perhaps from other files.
  void restart();

  // Replaces what the soundscape held.
  void describe(scene::Soundscape& soundscape);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::games::quake3
