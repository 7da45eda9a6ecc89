// What a running script asks of its game.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mesquite::vm::acs {

using Arguments = std::array<std::uint8_t, 5>;

// Numbers come straight from the script, and may be anything. A GameFault gets the script's number put before it.
class Host {
 public:
  enum class Plane : std::uint8_t { Floor, Ceiling };
  enum class Audience : std::uint8_t { Activator, Everyone };

  virtual ~Host() = default;

  virtual void run_special(int special, Arguments args) = 0;
  virtual void print(std::string_view text, Audience audience) = 0;

  virtual int random_byte() = 0;
  virtual int count_things(int type, int tid) = 0;
  virtual int line_side() = 0;
  virtual int player_count() = 0;
  virtual int game_type() = 0;
  virtual int game_skill() = 0;
  virtual int timer() = 0;

  virtual void change_flat(int tag, Plane plane, std::string_view flat) = 0;
  virtual void clear_line_special() = 0;
  virtual void set_line_texture(int line_id, int side, int part, std::string_view texture) = 0;
  virtual void set_line_blocking(int line_id, bool blocks) = 0;
  virtual void set_line_special(int line_id, std::uint8_t special, Arguments args) = 0;

  virtual void sector_sound(std::string_view sound, int volume) = 0;
  virtual void ambient_sound(std::string_view sound, int volume) = 0;
  virtual void thing_sound(int tid, std::string_view sound, int volume) = 0;
  virtual void sound_sequence(std::string_view sequence) = 0;
};

}  // namespace mesquite::vm::acs
