// What a script can ask of a level, and do to it.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "vm/acs/host.hpp"

namespace mesquite::games::sector::hexen {

class ScriptHost final : public vm::acs::Host {
 public:
  ScriptHost(HexenLevel& level, Trigger trigger) : level_(level), trigger_(trigger) {}

  void run_special(int special, Arguments args) override { hexen::run_special(level_, special, args, trigger_); }
  void print(std::string_view text, Audience audience) override;

  int random_byte() override { return level_.random.next(); }
  int count_things(int type, int tid) override;
  int line_side() override { return static_cast<int>(trigger_.side); }
  int player_count() override;
  int game_type() override;
  int game_skill() override { return static_cast<int>(level_.mode.skill); }
  int timer() override { return level_.time; }

  void change_flat(int tag, Plane plane, std::string_view flat) override;
  void clear_line_special() override;
  void set_line_texture(int line_id, int side, int part, std::string_view texture) override;
  void set_line_blocking(int line_id, bool blocks) override;
  void set_line_special(int line_id, std::uint8_t special, Arguments args) override;

  void sector_sound(std::string_view sound, int volume) override;
  void ambient_sound(std::string_view sound, int volume) override;
  void thing_sound(int tid, std::string_view sound, int volume) override;
  void sound_sequence(std::string_view sequence) override;

 private:
  // The sector in front of the line that started the script.
  std::optional<SectorId> home() const;
  void play(SoundEvent event, std::string_view sound, int volume);

  HexenLevel& level_;
  Trigger trigger_;
};

}  // namespace mesquite::games::sector::hexen
