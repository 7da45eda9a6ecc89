#include "support/wolf_files.hpp"

#include "base/text.hpp"
#include "catalog/fake_machine.hpp"
#include "formats/wolf/demo.hpp"
#include "game/game.hpp"

namespace mesquite::catalog {
namespace {

class WolfSets : public FakeMachine {
 protected:
  static test::WolfFiles edition(const test::WolfShape& shape, std::size_t floors) {
    return test::wolf_files(shape, std::vector(floors, test::wolf_map({"###", "#P#"})));
  }

  std::string id_of(const Request& request) { return open(request, warn()).content->identity().id; }

  std::string message_for(const Request& request) {
    warnings.clear();
    const std::string error = error_from_opening(request);
    return error + warnings;
  }

  test::WolfFiles shareware = edition(test::wolf_shareware, 10);
  test::WolfFiles spear = edition(test::spear_of_destiny, 21);
};

TEST_F(WolfSets, OpenInAnyCaseZippedOrByAnyOneFile) {
  std::vector<test::ZipEntry> entries{{"README.TXT", test::text_bytes("Get psyched")},
                                      {"WOLF3D/CONFIG.WL1", Bytes(522, 1)}};
  for (const auto& [name, bytes] : shareware) {
    write("mixed/" + (name[1] == 'G' ? to_lower(name) : name), bytes);
    entries.push_back({"WOLF3D/" + (name[0] == 'A' ? to_lower(name) : name), bytes});
  }
  write("wolf.zip", test::make_zip(entries));
  write("outer.zip", test::make_zip({{"inner.zip", test::make_zip(entries)}}));
  for (const char* name :
       {"mixed", "mixed/vswap.wl1", "mixed/AUDIOT.WL1", "wolf.zip", "wolf.zip/wolf3d", "outer.zip"}) {
    EXPECT_EQ(id_of({.game = name}), "wolf3d-shareware") << name;
    EXPECT_EQ(id_of({.files = {name}}), "wolf3d-shareware") << name;
  }
  EXPECT_EQ(warnings, "");
}

TEST_F(WolfSets, AreListedOnceAndToldApartByContent) {
  test::write_all(spear, "../.local/share/Steam/steamapps/common/Wolfenstein 3D/base/m1");
  test::write_all(shareware, ".");
  test::WolfShape misnamed = test::wolf_registered;
  misnamed.extension = "WL3";
  test::write_all(edition(misnamed, 60), ".");
  std::vector<std::string> ids;
  for (const FoundGame& game : find_games(search_folders({}))) ids.push_back(game.id);
  EXPECT_EQ(ids, (std::vector<std::string>{"wolf3d", "spear", "wolf3d-shareware"}));
  EXPECT_EQ(id_of({.game = "spear"}), "spear");
}

TEST_F(WolfSets, AMissingCutOrForeignFileIsNamed) {
  int folders = 0;
  for (const auto& [name, bytes] : shareware) {
    const Bytes foreign = spear.lower_bound(name.substr(0, name.find('.')))->second;
    for (const std::optional<Bytes>& change : {std::optional<Bytes>(),
                                               {Bytes()},
                                               {Bytes(bytes.begin(), bytes.begin() + std::ssize(bytes) / 2 - 1)},
                                               {foreign}}) {
      // The made-up editions' maps are alike, so one's GAMEMAPS begins as the other's does.
      if (change == foreign && name.starts_with("GAMEMAPS")) continue;
      const std::string folder = std::to_string(++folders);
      test::WolfFiles files = shareware;
      files.erase(name);
      if (change) files[name] = *change;
      test::write_all(files, folder);
      EXPECT_MENTIONS(message_for({.game = folder}), name) << (change ? change->size() : 1);
      EXPECT_MENTIONS(message_for({.files = {folder}}), name) << (change ? change->size() : 1);
    }
  }
}

TEST_F(WolfSets, AModReplacesSomeFilesOfTheGameThatSuitsIt) {
  test::write_all(shareware, ".");
  test::write_all(spear, ".");
  const test::WolfFiles longer = edition(test::wolf_shareware, 3);
  write("maps.zip",
        test::make_zip({{"gamemaps.wl1", longer.at("GAMEMAPS.WL1")}, {"maphead.wl1", longer.at("MAPHEAD.WL1")}}));
  const auto content = open({.files = {"maps.zip"}}, warn()).content;
  EXPECT_MENTIONS(test::data_error_from([&] { content->start({.map = "4"}); }), "E1M1 to E1M3");
  write("half/GAMEMAPS.WL1", longer.at("GAMEMAPS.WL1"));
  EXPECT_MENTIONS(error_from_opening({.files = {"half"}}), "no use without MAPHEAD.WL1");
}

TEST_F(WolfSets, ADemoFindsAGameWithItsMap) {
  test::write_all(shareware, ".");
  test::write_all(spear, ".");
  write("doom2.wad", fake_game({"MAP01"}));
  for (const std::size_t frames : {5, 5000}) {
    write("run", formats::wolf::write_demo({.map = 15, .frames = std::vector<formats::wolf::DemoFrame>(frames)}));
    EXPECT_EQ(plan({.files = {"run"}}), "spear run");
  }
  write("DEMO0.WL1", formats::wolf::write_demo({.map = 0, .frames = {{}, {}, {}, {}}}));
  EXPECT_EQ(plan({.files = {"DEMO0.WL1"}}), "wolf3d-shareware DEMO0.WL1");
}

}  // namespace
}  // namespace mesquite::catalog
