#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "shell.hpp"
#include "support/quake_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::test {
namespace {

class FileCommands : public Shell {};
class FileCommandsOnCastle : public CastleShell {};

TEST_F(FileCommandsOnCastle, ListsAndInspectsAMap) {
  EXPECT_EQ(output_of("mesquite ls castle.wad --tsv | cut -f 2,3 | sed -n 1,3p"),
            "format\tname\ndoom-map\tMAP01\nmap-part\tMAP01/THINGS\n");
  const auto map = nlohmann::json::parse(output_of("mesquite inspect CASTLE.WAD map01 --json"));
  EXPECT_EQ(map["sectors"], 2);
  EXPECT_EQ(map["thing_types"][1], (nlohmann::json{{"type", 2014}, {"count", 2}}));
  EXPECT_EQ(nlohmann::json::parse(output_of("mesquite inspect run.lmp --json"))["seconds"], 2.0);
}

TEST_F(FileCommandsOnCastle, AnExtractedMapIsTheSameMap) {
  EXPECT_EQ(output_of("mesquite extract freedoom2 MAP01 'DSPIST*' -o out && ls out"),
            "Wrote 2 files in out\nDSPISTOL.wav\nMAP01.wad\n");
  EXPECT_EQ(output_of("mesquite diff freedoom2.wad out/MAP01.wad MAP01"), "");
  EXPECT_EQ(run("mesquite diff freedoom2.wad castle.wad MAP01").status, 1);
}

TEST_F(FileCommands, OutputStaysValidWhateverANameHolds) {
  NamedFiles files;
  for (int byte = 1; byte < 256; ++byte)
    files[fmt::format("{}a\xc2{}", static_cast<char>(byte), static_cast<char>(byte))] = {1};
  files["\xe2\x80\xa8\xe2\x80\xae\xed\xa0\x80"] = {1};
  folder.write("a.pak", make_pak(files));
  folder.write("b.pak", make_pak({}));
  for (const std::string command :
       {"ls a.pak", "ls a.pak --tsv", "ls a.pak --json", "inspect a.pak '*'", "inspect a.pak '*' --json",
        "extract a.pak -o out --json", "diff a.pak b.pak", "diff a.pak b.pak --json"}) {
    std::istringstream lines(run("mesquite " + command).out);
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
      EXPECT_EQ(std::erase(line, '\t'), command.ends_with("--tsv") ? 2 : 0) << command;
      EXPECT_EQ(printable(line), line) << command;
      EXPECT_TRUE(!command.ends_with("--json") || nlohmann::json::accept(line)) << line;
    }
    EXPECT_GE(count, files.size()) << command;
  }
}

TEST_F(FileCommands, ALooseProgramIsComparedWithTheOneInAPak) {
  folder.write("pak0.pak", make_pak({{"progs.dat", idle_progs()}, {"other", {1}}}));
  folder.write("mod/progs.dat", idle_progs());
  EXPECT_EQ(output_of("mesquite diff pak0.pak mod/progs.dat"), "");
  const ShellResult result = run("mesquite diff pak0.pak mod --json");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(nlohmann::json::parse(result.out)["name"], "other");
}

TEST_F(FileCommands, BadInputIsExplained) {
  folder.write("page.wad", text_bytes("<html>Not found</html>"));
  folder.write("a.zip", make_zip({{"cut.wad", text_bytes(std::string_view("PWAD\5\0\0\0\77\0\0\0", 12))}, {"b", {1}}}));
  for (const std::string command :
       {"ls page.wad", "inspect page.wad", "extract page.wad -o out", "diff page.wad a.zip"})
    EXPECT_NE(refusal_of("mesquite " + command).find("web page"), std::string::npos) << command;
  EXPECT_NE(refusal_of("mesquite ls missing.wad").find("no such file"), std::string::npos);
  EXPECT_NE(refusal_of("mkfifo pipe && mesquite ls pipe").find("not a regular file"), std::string::npos);
  EXPECT_NE(refusal_of("mesquite extract a.zip -o page.wad").find("page.wad"), std::string::npos);

  const ShellResult listed = run("mesquite ls a.zip -r");
  EXPECT_EQ(listed.status, 2);
  EXPECT_TRUE(listed.out.ends_with(" b\n"));
  EXPECT_NE(listed.err.find("a.zip/cut.wad: it is truncated"), std::string::npos);
}

TEST_F(FileCommands, TheHeavyLibrariesAreNotLoadedAtTheStart) {
  const std::string libraries = output_of("ldd \"$(command -v mesquite)\"");
  EXPECT_NE(libraries.find("libzip"), std::string::npos);
  for (const char* const name : {"libSDL2", "libfluidsynth"})
    EXPECT_EQ(libraries.find(name), std::string::npos) << name;
}

}  // namespace
}  // namespace mesquite::test
