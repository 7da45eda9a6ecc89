#include "study/code/decompile.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "round_trip.hpp"
#include "study/code/quakec/literals.hpp"
#include "study/code/quakec/source/source_files.hpp"
#include "support/quake_files.hpp"

namespace mesquite::study {
namespace {

class Decompiling : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_QUAKEC_COMPILER(); }

  // On one line, with single spaces.
  static std::string source_of(const File& progs) {
    std::string text;
    for (const char each : decompiled_text(progs)) {
      const bool is_space = each == ' ' || each == '\n' || each == '\t';
      if (!is_space || !text.ends_with(' ')) text += is_space ? ' ' : each;
    }
    return text;
  }

  static void expect_in(const std::string& text, std::string_view part) {
    EXPECT_NE(text.find(part), std::string::npos) << part << "\nis not in\n" << text.substr(text.rfind("#1003;"));
  }

  static void expect_kept(std::string_view source, std::string_view flags = {}) {
    expect_in(source_of(compile_source(source, flags)), source);
  }

  static void expect_prints(const File& progs, std::string_view printed) {
    EXPECT_EQ(Trial(progs).printed, printed);
    EXPECT_EQ(Trial(recompile(progs)).printed, printed);
  }
};

TEST_F(Decompiling, GivesBackExpressionsWithTheBracketsThatTheyNeed) {
  for (const char* const flags : {"-O0", ""}) {
    expect_kept(
        "float(entity e, vector v) f = { local vector aimed; "
        "aimed = normalize(e.enemy.origin - (v + '0 0 16')) * (2 - v_z / (e.health * 3)); "
        "e.velocity_z = aimed * v; self.think(); "
        "return (e.flags & 4) && (!e.target || e.classname == \"door\\n\"); };",
        flags);
  }
}

TEST_F(Decompiling, GivesBackIfsAndLoops) {
  expect_kept("void(float a) f = { if (a < 1) say(1); else if (a < 2) say(2); else { say(3); say(4); } say(5); };");
  expect_kept(
      "void(float a) f = { while (a < 9) { if (a == 4) break; a = a + 1; } do { a = a - 1; } while (a > 0); };");
  expect_kept("float(entity e) f = { while (e) { if (e.health > 0) return e.health; e = e.chain; } return 0; };");
  expect_kept(
      "void(float a) f = { for (; a < 9; a = a + 1) { if (a > 2) { say(1); if (a == 5) continue; say(2); } say(a); } "
      "};");
}

TEST_F(Decompiling, KeepsControlFlowThatIsOptimised) {
  const std::string text = source_of(compile_source(
      "void(float a) f = { while (a < 9) { if (a > 4) a = a + 2; else a = a + 1; } if (!self.enemy) say(a); };",
      "-O3"));
  expect_in(
      text,
      "void(float num) f = { while (num < 9) { if (num > 4) num = num + 2; else num = num + 1; } if (!self.enemy) ");
}

TEST_F(Decompiling, KeepsShortCircuits) {
  const File progs = compile_source(
      "float(float a) f = { say(a); return a; }; void() trial = { if (f(0) && f(1)) say(9); say(f(2) || f(3)); };",
      "-Flo");
  expect_in(source_of(progs),
            "#pragma flag enable lo void() trial = { if (f(0) && f(1)) say(9); say(f(2) || f(3)); };");
  expect_prints(progs, "0 2 1 ");
}

TEST_F(Decompiling, ChainsJumpsThatWouldNeedGotos) {
  const File progs = compile_source(
      "void(float a) f = { if (a < 1) goto yes; if (a > 5) goto yes; say(0); goto end; :yes say(1); :end say(2); };"
      "void() trial = { f(0); f(3); };");
  expect_in(source_of(progs), "if (!(a < 1) && !(a > 5)) say(0); else say(1); say(2);");
  expect_prints(progs, "1 2 0 2 ");
}

TEST_F(Decompiling, UsesGotoForALoopWithTwoWaysIn) {
  expect_prints(
      compile_source("void(float a) f = { if (a) goto middle; :top say(a); :middle a = a + 1; if (a < 3) goto top; };"
                     "void() trial = { f(0); f(1); };"),
      "0 1 2 2 ");
}

TEST_F(Decompiling, CopesWithAnyDepthOfNesting) {
  std::string source = "void(float a) f = {";
  for (int depth = 0; depth < 300; ++depth) source += fmt::format("if (a > {}) {{ a = a + 0.5;", depth);
  for (int depth = 0; depth < 300; ++depth) source += "a = a - 0.25; }";
  expect_prints(compile_source(source + "say(a); }; void() trial = { f(100); };"), "150 ");
}

TEST_F(Decompiling, TellsEmptyStringsFromNullOnes) {
  expect_prints(compile_source("string none; void(string s) f = { if (s) say(1); if not (s) say(2); if (!s) say(3); };"
                               "void() trial = { f(\"\"); f(none); };"),
                "1 3 2 3 ");
}

TEST_F(Decompiling, AvoidsWhatFteqccOptimisesWrongly) {
  expect_prints(
      compile_source("void(float a) f = { local float b; say(4 & a); say(a && 2); say(a | 0);"
                     "say('1 2 3' * '1 1 1'); b = !a; if (b) say(8); say(b); }; void() trial = { f(3.5); f(0); };",
                     "-O0"),
      "0 1 3 6 0 0 0 0 6 8 1 ");
}

TEST_F(Decompiling, KeepsAnAddressThatIsTakenAfterACall) {
  expect_prints(
      compile_source("float() turn = { self = other; return 5; }; void() trial = { local float got;"
                     "self = spawn(); other = spawn(); got = turn(); self.health = got; say(other.health); };",
                     "-O3"),
      "5 ");
}

TEST_F(Decompiling, CastsWhereOneWordHasTwoTypes) {
  const File progs = compile_source(
      "void() trial = { local float held; local string s; s = \"kept\"; asm STORE_F s held; say(1); asm STORE_F held "
      "s; say_text(s); };",
      "-O0");
  expect_in(source_of(progs), "held = string_as_float(s);");
  expect_prints(progs, "1 kept ");
}

TEST_F(Decompiling, KeepsAnAddressInAGlobal) {
  expect_prints(compile_source("float place; void() aim_at = { asm ADDRESS self frags place; };"
                               "void() trial = { self = spawn(); aim_at(); asm STOREP_F 7 place; say(self.frags); };"),
                "7 ");
}

TEST_F(Decompiling, KeepsFirstValuesAndAliases) {
  const File progs = compile_source(
      ".float life = health; var float count = 3; var string word = \"first\"; void() one = { say(1); };"
      "var void() next = one; var .float which = frags;"
      "void() trial = { next(); next = trial; say(count); count = 0; say_text(word); word = \"\";"
      "self = spawn(); self.which = 4; which = health; say(self.frags); };");
  expect_prints(progs, "1 3 first 4 ");
  const vm::quakec::Program copy(formats::quake::read_progs(recompile(progs)));
  EXPECT_EQ(copy.field("life")->word, copy.field("health")->word);
  EXPECT_EQ(copy.progs().header_checksum, 5927U);
}

TEST_F(Decompiling, NamesFramesAndConstants) {
  const std::string text =
      source_of(compile_source("float TRUE = 1; float SOLID_TRIGGER = 1; $frame a b c d\n"
                               "void() imp_run1 = [$a, imp_run2] { self.solid = SOLID_TRIGGER; self.frags = 1; };"
                               "void() imp_run2 = [$b, imp_die1] { say(2); }; void() imp_die1 = [$d, imp_die1] {};"));
  expect_in(text, "$frame run1 run2 $framevalue 3 $frame die1");
  expect_in(text, "void() imp_run1 = [$run1, imp_run2] { self.solid = SOLID_TRIGGER; self.frags = 1; };");
  expect_in(text, "void() imp_run2 = [$run2, imp_die1] { say(2); }; void() imp_die1 = [$die1, imp_die1] {};");
}

TEST_F(Decompiling, KeepsTheFilesNames) {
  const std::vector<SourceFile> files =
      decompile(compile_source("void() f = {};", {}, "monsters/imp.qc"), ignore_warning);
  EXPECT_EQ(files[0].text, "progs.dat\n\ndefs.qc\nmonsters/imp.qc\n");
  EXPECT_EQ(files.back().text, "void() f = {};\n");
}

TEST_F(Decompiling, WritesAnyBytesInNamesAndStrings) {
  std::string every_byte;
  for (int byte = 1; byte < 256; ++byte) every_byte += static_cast<char>(byte);
  every_byte += "#FTEQCC";
  const File plain =
      compile_source(fmt::format("float variable; void() function = {{ variable = variable + 1; say_text({}); }}; "
                                 "void() trial = {{ function(); }};",
                                 quakec::string_literal(every_byte)));
  std::string bytes(as_text(plain.bytes));
  for (const auto& [name, odd] :
       {std::pair{"variable", "\x1b[1m\n\xff;}"}, {"function", "9 \"*/\x80#$"}, {"trial.qc", "../\x07.\xfe/x"}}) {
    for (std::size_t at = 0; (at = bytes.find(name, at)) != std::string::npos;) bytes.replace(at, 8, odd);
  }
  const File progs = File::holding("odd.dat", {bytes.begin(), bytes.end()});
  expect_prints(progs, every_byte + " ");
  EXPECT_TRUE(std::ranges::all_of(decompiled_text(progs),
                                  [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; }));
}

TEST(SourcePaths, StayInsideTheFolder) {
  using quakec::safe_source_path;
  EXPECT_EQ(safe_source_path("../frikbot/bot.qc"), "frikbot/bot.qc");
  EXPECT_EQ(safe_source_path("/etc/../../.profile"), "etc/_profile.qc");
  EXPECT_EQ(safe_source_path("C:\\quake\\AI.QC"), "C_/quake/AI.qc");
  EXPECT_EQ(safe_source_path(".."), "__.qc");
  EXPECT_EQ(safe_source_path("progs.src"), "progs_src.qc");
  EXPECT_EQ(safe_source_path("a.qc/-b c\n.qc"), "a_qc/_b_c_.qc");
  EXPECT_EQ(safe_source_path("a/b/c/d/e/"), "c/d/e/_.qc");
}

TEST(Literals, HaveNoExponents) {
  EXPECT_EQ(quakec::float_literal(0.1F), "0.1");
  EXPECT_EQ(quakec::float_literal(1e-7F), "0.0000001");
  EXPECT_EQ(quakec::float_literal(-4294967296.0F), "-4294967296.0");
  EXPECT_EQ(quakec::float_literal(-0.0F), "-0.0");
}

}  // namespace
}  // namespace mesquite::study
