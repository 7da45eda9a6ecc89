// A host for ACS that notes what it is asked, and a bench that gives its scripts their turns.
#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "vm/acs/machine.hpp"

namespace mesquite::test {

class AcsWitness final : public vm::acs::Host {
 public:
  using Arguments = vm::acs::Arguments;

  std::string log;

  void run_special(int special, Arguments args) override {
    note("special", special, fmt::to_string(fmt::join(args, " ")));
  }
  void print(std::string_view text, Audience audience) override {
    note(audience == Audience::Everyone ? "bold" : "print", text);
  }
  int random_byte() override { return 200; }
  int count_things(int type, int tid) override { return (type & 0xff) * 100 + (tid & 0xff); }
  int line_side() override { return 11; }
  int player_count() override { return 12; }
  int game_type() override { return 13; }
  int game_skill() override { return 14; }
  int timer() override { return 15; }
  void change_flat(int tag, Plane plane, std::string_view flat) override {
    note(plane == Plane::Floor ? "floor" : "ceiling", tag, flat);
  }
  void clear_line_special() override { note("clear"); }
  void set_line_texture(int line_id, int side, int part, std::string_view texture) override {
    note("texture", line_id, side, part, texture);
  }
  void set_line_blocking(int line_id, bool blocks) override { note("blocking", line_id, blocks); }
  void set_line_special(int line_id, std::uint8_t special, Arguments args) override {
    note("set", line_id, special, fmt::to_string(fmt::join(args, " ")));
  }
  void sector_sound(std::string_view sound, int volume) override { note("sector", sound, volume); }
  void ambient_sound(std::string_view sound, int volume) override { note("ambient", sound, volume); }
  void thing_sound(int tid, std::string_view sound, int volume) override { note("thing", tid, sound, volume); }
  void sound_sequence(std::string_view sequence) override { note("sequence", sequence); }

 private:
  void note(std::string_view what, auto&&... values) {
    log += what;
    ((log += fmt::format(" {}", values)), ...);
    log += ';';
  }
};

struct AcsBench {
  explicit AcsBench(ByteSpan lump, const Diagnostics& warn = ignore_warning)
      : program(vm::acs::load_program(lump, "test.wad: MAP01 BEHAVIOR", warn)), machine(program) {}

  vm::acs::Program program;
  vm::acs::Machine machine;
  vm::acs::Globals globals;
  std::vector<vm::acs::ThreadId> running;
  AcsWitness host;

  void start(int number, const vm::acs::Parameters& parameters = {}) {
    running.push_back(vm::acs::start(machine, program, program.find(number), parameters, 0));
  }

  // Throws GameFault.
  void run(int tics = 1) {
    for (; tics > 0; --tics) {
      machine.work = 0;
      std::erase_if(running, [this](vm::acs::ThreadId id) { return !take_turn(machine, id, program, globals, host); });
    }
  }
};

}  // namespace mesquite::test
