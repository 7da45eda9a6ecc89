#include "games/quake3/modules/loading.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake3/files/game_folders.hpp"
#include "games/quake3/open_arena.hpp"
#include "support/qvm_builder.hpp"
#include "support/test_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::games::quake3 {
namespace {

using Choice = MachineChoice::Kind;

struct IdleEngine final : vm::qvm::SystemCalls {
  vm::qvm::Word answer(const vm::qvm::Call& /*call*/) override { return 0; }
};

// The libraries here are not real, so the message that one cannot be loaded shows which was chosen.
class ModuleLoading : public testing::Test {
 protected:
  void add_program(const std::string& folder, const Bytes& bytes) const {
    scratch_.write(folder + "/pak0.pk3", test::make_zip({{"vm/ui.qvm", bytes}}));
  }
  void add_byte_code(const std::string& folder, int result) const {
    add_program(folder, test::QvmBuilder().function().constant(result).leave().bytes());
  }
  void add_stub(const std::string& folder, const std::string& inner) const {
    add_program(folder, test::text_bytes("NTVE" + inner + std::string(4, '\0') + "filler.."));
  }
  void add_file(const std::string& path) const { scratch_.write(path, bytes_of("not a library")); }
  void add_library(const std::string& folder, ModuleKind kind = ModuleKind::Menus) const {
    add_file(folder + '/' + library_name(kind));
  }

  // "gives N", or the error.
  std::string outcome(Choice choice = Choice::Automatic) const {
    std::vector<std::shared_ptr<const GameFolder>> folders;
    for (const std::string name : {"base", "mod"}) {
      std::filesystem::create_directories(scratch_.path() / name);
      folders.push_back(std::make_shared<const GameFolder>(read_game_folder(scratch_.path() / name, name == "base")));
    }
    const Environment environment(std::make_shared<const Assets>(SearchPath(folders), ignore_warning), {choice});
    std::string result;
    const std::string error = test::data_error_from([&] {
      IdleEngine engine;
      result = "gives " + std::to_string(load_module(environment, ModuleKind::Menus)->call(engine, 0, {}));
    });
    return result + error;
  }

  void expect(Choice choice, std::string_view part) const {
    const std::string found = outcome(choice);
    EXPECT_NE(found.find(part), std::string::npos) << found;
  }
  void expect_library(Choice choice, const std::string& folder) const {
    expect(choice, folder + '/' + library_name(ModuleKind::Menus) + ": it cannot be loaded");
  }

 private:
  test::ScratchFolder scratch_;
};

TEST_F(ModuleLoading, ByteCodeIsPreferredAndAModsHidesTheGames) {
  add_byte_code("base", 1);
  add_library("base");
  expect(Choice::Automatic, "gives 1");
  add_byte_code("mod", 2);
  expect(Choice::Automatic, "gives 2");
  expect(Choice::Interpret, "gives 2");
  expect_library(Choice::Native, "base");
  add_library("mod");
  expect(Choice::Automatic, "gives 2");
  expect_library(Choice::Native, "mod");
}

TEST_F(ModuleLoading, AStubLeadsToTheInstalledGamesLibrary) {
  add_stub("base", "pak6");
  expect(Choice::Automatic, "it only stands in for the library");
  add_library("base");
  expect_library(Choice::Automatic, "base");
  add_library("base/pak6");
  expect_library(Choice::Automatic, "base/pak6");
  expect(Choice::Jit, "it has no byte code");
  expect(Choice::Interpret, "it has no byte code");
}

TEST_F(ModuleLoading, AStubCannotLeadOutOfItsFolder) {
  add_library("elsewhere");
  add_library(".");
  for (const char* inner : {"../elsewhere", "..", "./../elsewhere"}) {
    add_stub("base", inner);
    expect(Choice::Automatic, "it only stands in for the library");
  }
}

TEST_F(ModuleLoading, AModsLibraryIsLoadedOnlyWhenAskedFor) {
  add_byte_code("base", 1);
  add_library("mod");
  expect(Choice::Automatic, "If you trust it, run it with --vm native.");
  add_stub("mod", "pak0");
  expect(Choice::Automatic, "If you trust it, run it with --vm native.");
  expect_library(Choice::Native, "mod");
}

TEST_F(ModuleLoading, AModWithALibraryForItsServerKeepsItsOwnByteCodeForTheRest) {
  add_library("base");
  add_library("mod", ModuleKind::Game);
  add_byte_code("mod", 2);
  expect(Choice::Native, "gives 2");
}

TEST_F(ModuleLoading, SaysWhenThereIsNothingToRun) {
  expect(Choice::Automatic, "it has neither vm/ui.qvm nor");
  add_byte_code("base", 1);
  expect(Choice::Native, "Leave out --vm native.");
  add_file("mod/UIx86.DLL");
  expect(Choice::Automatic, "only there as a Windows DLL");
}

TEST(OpenArenasModules, AreLoadedUnasked) {
  REQUIRE_OPEN_ARENA();
  const Environment environment(test::open_arena(), {});
  IdleEngine engine;
  EXPECT_EQ(load_module(environment, ModuleKind::Menus)->call(engine, 0, {}), 4);
  EXPECT_TRUE(load_module(environment, ModuleKind::Game)->memory().is_native());
}

}  // namespace
}  // namespace mesquite::games::quake3
