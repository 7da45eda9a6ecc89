#include "catalog/fake_machine.hpp"

#include <cstdlib>
#include <fstream>

#include "base/byte_writer.hpp"
#include "catalog/plan.hpp"
#include "formats/doom/demo.hpp"
#include "vfs/wad.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

Bytes wad_of(const FakeLumps& fakes, bool is_main) {
  std::vector<vfs::Lump> lumps;
  for (const FakeLump& fake : fakes) lumps.push_back({.name = fake.name, .bytes = fake.bytes});
  return vfs::write_wad(lumps, is_main);
}

// Each is made of the first patch.
Bytes texture_list(const FakeLumps& names) {
  constexpr std::size_t recipe_size = 32;
  ByteWriter out;
  out.u32(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) out.u32(4 + 4 * names.size() + recipe_size * i);
  for (const FakeLump& texture : names) out.name8(texture.name).u32(0).u16(64).u16(64).u32(0).u16(1).append(Bytes(10));
  return out.release();
}

}  // namespace

FakeLumps fake_map(const char* name, Name8 texture, int line_type, int lines) {
  ByteWriter linedefs;
  for (int i = 0; i < lines; ++i) linedefs.append(Bytes(6)).u16(line_type).append(Bytes(6));
  return {{name},
          {"THINGS"},
          {"LINEDEFS", linedefs.release()},
          {"SIDEDEFS", ByteWriter().u32(0).name8("-").name8("-").name8(texture).u16(0).release()}};
}

FakeLumps operator+(FakeLumps first, const FakeLumps& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Bytes fake_mod(const FakeLumps& lumps) { return wad_of(lumps, false); }

Bytes fake_game(const FakeLumps& marks, bool is_signed_iwad) {
  FakeLumps lumps{"PLAYPAL", "COLORMAP", "F_SKY1", "GENMIDI", "S_START", "P_START", "PISGA0", "BRDR_TL", "PATCH"};
  lumps.emplace_back("PNAMES", ByteWriter().u32(1).name8("PATCH").release());
  lumps.emplace_back("TEXTURE1", texture_list(marks + FakeLumps{"WALL"}));
  lumps.resize(2000, "FILLER");
  return wad_of(lumps + marks, is_signed_iwad);
}

Bytes fake_demo(int episode, int map, const std::string& game, const std::vector<std::string>& mods) {
  return formats::doom::write_demo({.episode = episode, .map = map, .present = {true}, .game = game, .mods = mods});
}

void FakeMachine::SetUp() {
  set_variable("HOME", home());
  set_variable("XDG_DATA_DIRS", home() + "/usr");
  for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "DOOMWADDIR", "DOOMWADPATH"}) set_variable(name, "");
  fs::create_directory(scratch_.path() / "here");
  fs::current_path(scratch_.path() / "here");
}

void FakeMachine::TearDown() {
  fs::current_path(old_folder_);
  for (const auto& [name, value] : old_variables_) {
    if (value) {
      setenv(name.c_str(), value->c_str(), 1);
    } else {
      unsetenv(name.c_str());
    }
  }
}

void FakeMachine::set_variable(const std::string& name, const std::string& value) {
  const char* const old = std::getenv(name.c_str());
  old_variables_.emplace(name, old != nullptr ? std::optional<std::string>(old) : std::nullopt);
  setenv(name.c_str(), value.c_str(), 1);
}

void FakeMachine::write(const fs::path& name, const Bytes& bytes) {
  fs::create_directories(fs::absolute(name).parent_path());
  std::ofstream(name, std::ios::binary) << as_text(bytes);
}

std::string FakeMachine::plan(const Request& request) {
  try {
    const Plan made = make_plan(request, warn());
    std::string text = made.game.id;
    for (const Part& part : made.parts) text += ' ' + part.file.name;
    for (const File& demo : made.demos) text += ' ' + demo.name;
    return text;
  } catch (const DataError& error) {
    return error.what();
  }
}

std::string FakeMachine::error_from_opening(const Request& request) {
  return test::data_error_from([&] { open(request, warn()); });
}

}  // namespace mesquite::catalog
