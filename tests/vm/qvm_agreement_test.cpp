#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "base/files.hpp"
#include "support/quake3_data.hpp"
#include "support/quake_data.hpp"
#include "support/qvm_witness.hpp"
#include "support/random_qvm.hpp"
#include "vfs/zip.hpp"
#include "vm/qvm/byte_code.hpp"
#include "vm/qvm_reference.hpp"

namespace mesquite::vm::qvm {
namespace {

using Witness = test::QvmWitness;

TEST(QvmAgreement, BothMachinesDoWhatTheReferenceDoesWithRandomPrograms) {
  std::map<std::string, int> endings;
  const std::uint32_t count = 4000;
  for (std::uint32_t seed = 0; seed < count; ++seed) {
    const Qvm qvm = test::random_qvm(seed);
    const std::int64_t budget = seed % 8 == 0 ? 3000 : 60000;
    const Witness expected(load_reference(qvm, budget));
    ++endings[expected.ending];
    ASSERT_EQ(Witness(load_interpreted(qvm, budget)).record, expected.record) << "interpreted, seed " << seed;
    if (has_jit) {
      ASSERT_EQ(Witness(load_compiled(qvm, budget)).record, expected.record) << "compiled, seed " << seed;
    }
  }
  EXPECT_GT(endings["no fault"], count / 4);
  // And every kind of fault.
  EXPECT_EQ(endings.size(), 8) << testing::PrintToString(endings);
}

// Enough of an engine for the menus to run: it has no files, and gives a handle to whoever asks for a picture.
struct MenuEngine final : SystemCalls {
  Word answer(const Call& call) override {
    constexpr int register_picture = 20;
    constexpr int draw_picture = 27;
    constexpr int who_has_keys = 40;
    if (call.number == who_has_keys) return 2;
    pictures_drawn += call.number == draw_picture ? 1 : 0;
    digest = checksum({reinterpret_cast<const std::uint8_t*>(call.words.data()), sizeof call.words}, digest);
    return call.number == register_picture ? 1 : 0;
  }

  int pictures_drawn = 0;
  std::uint32_t digest = 0;
};

std::uint32_t digest_of_menus(const std::unique_ptr<Module>& menus) {
  enum : std::uint8_t { Start = 1, PressKey = 3, MoveMouse = 4, Draw = 5, OpenMenu = 7 };
  MenuEngine engine;
  menus->call(engine, Start, {});
  menus->call(engine, OpenMenu, std::array{1});
  for (int frame = 0; frame < 60; ++frame) {
    menus->call(engine, MoveMouse, std::array{8, 5});
    if (frame % 10 == 9) menus->call(engine, PressKey, std::array{int{'\t'}, 1});
    menus->call(engine, Draw, std::array{frame * 16});
  }
  EXPECT_GT(engine.pictures_drawn, 1000);
  return checksum(menus->memory().bytes(0, 1 << 20), engine.digest);
}

TEST(QvmAgreement, BothMachinesDoWhatTheReferenceDoesWithARealModsMenus) {
  REQUIRE_UNPACKED_DATA(folder, test::byte_code_mod);
  const vfs::Zip pak(read_file(folder / "zzzOpenArenaPlus.pk3"));
  const auto entry = std::ranges::find(pak.entries(), "vm/ui.qvm", &vfs::Zip::Entry::path);
  ASSERT_NE(entry, pak.entries().end());
  const Qvm qvm = formats::quake3::read_qvm(pak.read(*entry));

  const std::uint32_t expected = digest_of_menus(load_reference(qvm));
  EXPECT_EQ(digest_of_menus(load_interpreted(qvm)), expected);
  if (has_jit) {
    EXPECT_EQ(digest_of_menus(load_compiled(qvm)), expected);
  }
}

}  // namespace
}  // namespace mesquite::vm::qvm
