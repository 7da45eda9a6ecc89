#include "games/quake3/script/preprocessor.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/quake3/open_arena.hpp"
#include "games/quake3/script/script_calls.hpp"
#include "support/quake3_module_memory.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3::script {
namespace {

using Texts = std::map<std::string, std::string>;

FindFile finder(Texts texts) {
  return [texts = std::move(texts)](std::string_view path) -> std::optional<File> {
    const auto found = texts.find(to_lower(path));
    if (found == texts.end()) return std::nullopt;
    return File::holding(found->first, {found->second.begin(), found->second.end()});
  };
}

// With a space after each, and strings in brackets.
std::string tokens_of(const std::string& text, Texts others = {}) {
  others["main.c"] = text;
  Preprocessor script({finder(std::move(others))}, "main.c");
  std::string all;
  for (Token token = script.next(); token.kind != Token::Kind::End; token = script.next())
    all += token.kind == Token::Kind::String ? fmt::format("[{}] ", token.text) : fmt::format("{} ", token.text);
  return all;
}

void expect_refusal(const std::string& text, std::string_view part, const Texts& others = {}) {
  const std::string message = test::data_error_from([&] { tokens_of(text, others); });
  EXPECT_NE(message.find(part), std::string::npos) << text.substr(0, 80) << " gives: " << message;
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Quake3Script, CutsTextAsCDoes) {
  EXPECT_EQ(tokens_of("a1+=-2.5 // no\n>>=/* no\n */_b.c \"x//y\" /* open"), "a1 += - 2.5 >>= _b . c [x//y] ");
  EXPECT_EQ(tokens_of(R"("a\tb\x41\66\"\q")"), "[a\tbAB\"\\q] ");
}

TEST(Quake3Script, ReadsNumbersInEveryBase) {
  Preprocessor script({finder({{"n", "10 010 0x1F 0b101 09 .5 2.75 7ul"}})}, "n");
  for (const float value : {10.0F, 8.0F, 31.0F, 5.0F, 9.0F, 0.5F, 2.75F, 7.0F}) {
    const Token token = script.next();
    EXPECT_EQ(token.real, value);
    EXPECT_EQ(token.integer, static_cast<int>(value));
  }
  EXPECT_EQ(script.next().kind, Token::Kind::End);
}

TEST(Quake3Script, JoinsStringsAcrossMacrosAndLines) {
  EXPECT_EQ(tokens_of("#define EC \"!\"\n\"a\" EC\n\"b\", \"c\""), "[a!b] , [c] ");
}

TEST(Quake3Script, ExpandsMacros) {
  EXPECT_EQ(tokens_of("#define A B + \\\n 1\n#define B 2\nA\n#undef B\nA"), "2 + 1 B + 1 ");
  EXPECT_EQ(tokens_of("#define F(x, y) y x\n#define G (x)\nF((1, 2), F(3, 4)) G F"), "4 3 ( 1 , 2 ) ( x ) F ");
  EXPECT_EQ(tokens_of("#define NONE\n#define N() 1\nNONE N() NONE"), "1 ");
  EXPECT_EQ(tokens_of("#define A A + 1\nA"), "A + 1 ");
  EXPECT_EQ(tokens_of("#define Q(x) #x\n#define J(a, b) a ## b\n#define item2 9\nQ(a b), J(item, 2) J(, z) J(1, 2)"),
            "[ab] , 9 z 12 ");
}

TEST(Quake3Script, TakesOneBranchOfACondition) {
  EXPECT_EQ(tokens_of("#define A 2\n#if A == 1\na\n#elif defined(A) && !defined B\nb\n#elif 1\nc\n#else\nd\n#endif"),
            "b ");
  EXPECT_EQ(tokens_of("#ifdef A\n#if 1 / 0\na\n#else\nb\n#endif\n#include \"absent\"\n#else\nc\n#endif"), "c ");
  EXPECT_EQ(tokens_of("#ifndef A\na\n#endif\n#if UNKNOWN\nb\n#endif"), "a ");
}

TEST(Quake3Script, WorksOutExpressions) {
  EXPECT_EQ(tokens_of("$evalint(1 + 2 * 3 << 1 | 1) $evalint(2 - 7) $evalint(200 * 0.1)"), "15 - 5 0 ");
  EXPECT_EQ(tokens_of("#define P(x) (x < 0 ? 1 : x)\n$evalfloat(P(2 / 20 - 20)) $evalfloat(P(1 / 0.5))"), "1.00 2.00 ");
  EXPECT_EQ(tokens_of("$evalint($evalint(1 - 3) * 2)\n#eval 6 % 4\n"), "- 4 2 ");
}

TEST(Quake3Script, AgreesWithTheCompilerOnRandomSums) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::array<int, 5> n{};
    for (int& each : n) each = static_cast<int>(random() % 9) + 1;
    const auto [a, b, c, d, e] = n;
    const int value = (a - b * c % d < e) != 0 ? (((a << b) / c) ^ (d & e)) : (a - b - c) * -d / e;
    const std::string text = fmt::format(
        "$evalint({0} - {1} * {2} % {3} < {4} ? ({0} << {1}) / {2} ^ {3} & {4} : ({0} - {1} - {2}) * -{3} / {4})", a, b,
        c, d, e);
    EXPECT_EQ(tokens_of(text), value < 0 ? fmt::format("- {} ", -value) : fmt::format("{} ", value)) << text;
  }
}

TEST(Quake3Script, IncludesFilesHoweverTheyAreSaved) {
  const Texts others{{"ui/a.h", "\xef\xbb\xbf#DEFINE A \\\r\n 1\r\n#Include \"main.c\"\r\nx\x1a"},
                     {"b.h", std::string("\xff\xfey\0", 4)}};
  EXPECT_EQ(tokens_of("#include \"UI\\\\/A.H\"\rA\r#include <b.h>", others), "x 1 y ");
}

TEST(Quake3Script, NamesTheFileAndLineOfAFault) {
  expect_refusal("\n#include \"a.h\"", "a.h: line 3: \"open\" has no closing", {{"a.h", "/*\n*/\n\"open\n"}});
  expect_refusal("#define D $evalint(1 / 0)\n\nD", "main.c: line 3: it divides by zero");
  expect_refusal("#include \"b.h\"", "it includes b.h, which is not there");
  expect_refusal("$evalint(A)", "needs a number, but has 'A'");
  expect_refusal("$evalfloat(1 | 2)", "whole numbers only");
  expect_refusal("#endif", "belongs to no #if");
  expect_refusal("#define F(a) a\nF(1, 2)", "given 2 arguments");
  expect_refusal("#define F(a) a\nF(1", "no closing bracket");
  expect_refusal("#define F(a) a ##", "each side");
  expect_refusal("#error \"why\"", "why");
  expect_refusal("a @", "'@'");
}

TEST(Quake3Script, RefusesWhatIsPastItsLimits) {
  expect_refusal("#define A B\n#define B A\nA", "more than 64 macros");
  std::string doubling = "#define M0\n";
  for (int level = 1; level < 40; ++level)
    doubling += fmt::format("#define M{} M{} M{}\n", level, level - 1, level - 1);
  expect_refusal(doubling + "M39", "more than 1048576 tokens");
  expect_refusal("$evalint(" + repeated("(", 1000) + repeated(")", 1001), "nested more than");
  expect_refusal("#define S \"" + std::string(1000, 's') + "\",\n" + repeated("S ", 60'000), "1048576 tokens");
  expect_refusal(repeated("$evalint(", 1000), "nested more than");
  expect_refusal(repeated("\"abcdefgh\" ", 200), "more than 1023 characters");
  expect_refusal(repeated("#include \"a\"\n", 2000), "more than 1024 files", {{"a", ""}});
  expect_refusal(repeated("#include \"a\"\n", 100), "more than 4 MB", {{"a", std::string(100'000, ' ')}});
}

TEST(Quake3Script, SurvivesAnySoupOfItsOwnWords) {
  constexpr std::array words = {"\n#define ", "\n#if ", "\n#else\n", "\n#endif\n", "\n#undef ", "$evalint(", "A", "F(",
                                "F",          "x",      "(",         ")",          ",",         "##",        "#", "1",
                                "-",          "\"s\"",  "\n",        " ",          "defined "};
  std::mt19937 random(2);
  int accepted = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = "#define F(x) x A\n";
    for (int count = 0; count < 8; ++count) text += words[random() % words.size()];
    const std::string message = test::data_error_from([&] { tokens_of(text); });
    accepted += message.empty() ? 1 : 0;
    ASSERT_TRUE(message.empty() || message.starts_with("main.c: line ")) << message;
  }
  EXPECT_GT(accepted, 50);
}

struct SharedToken {
  std::int32_t kind;
  std::int32_t detail;
  std::int32_t integer;
  float real;
  std::array<char, 1024> text;
};

TEST(Quake3ScriptCalls, GiveAModuleTokensAndPlaces) {
  std::string printed;
  ScriptCalls calls(finder({{"a.menu", "name \"x\"\n- WIDE\n@"}}), [&](std::string_view text) { printed += text; });
  test::ModuleMemory memory;
  EXPECT_EQ(calls.answer(ScriptCall::AddGlobalDefine, memory.call(0, "WIDE 1.5")), 1);
  EXPECT_EQ(calls.answer(ScriptCall::Load, memory.call(0, "absent.menu")), 0);
  const auto handle = calls.answer(ScriptCall::Load, memory.call(0, "a.menu"));
  ASSERT_EQ(handle, 1);

  const auto place = memory.buffer(sizeof(SharedToken));
  for (const auto& [kind, text] : {std::pair{4, "name"}, {1, "x"}, {5, "-"}, {3, "1.5"}}) {
    ASSERT_EQ(calls.answer(ScriptCall::ReadToken, memory.call(0, handle, place)), 1);
    EXPECT_EQ(memory.read<SharedToken>(place).kind, kind);
    EXPECT_STREQ(memory.read<SharedToken>(place).text.data(), text);
  }
  EXPECT_EQ(memory.read<SharedToken>(place).real, 1.5F);
  EXPECT_EQ(memory.read<std::uint8_t>(place + 1040), test::ModuleMemory::untouched);
  const auto name = memory.buffer(128);
  const auto line = memory.buffer(4);
  EXPECT_EQ(calls.answer(ScriptCall::FileAndLine, memory.call(0, handle, name, line)), 1);
  EXPECT_EQ(memory.text(name), "a.menu");
  EXPECT_EQ(memory.read<std::int32_t>(line), 2);

  EXPECT_EQ(printed, "");
  EXPECT_EQ(calls.answer(ScriptCall::ReadToken, memory.call(0, handle, place)), 0);
  EXPECT_NE(printed.find("a.menu: line 3"), std::string::npos);
  EXPECT_EQ(calls.answer(ScriptCall::Free, memory.call(0, handle)), 1);
  for (const int stale : {1, 0, -1, 64}) EXPECT_EQ(calls.answer(ScriptCall::Free, memory.call(0, stale)), 0);
}

TEST(Quake3Script, ReadsAllOfOpenArenasMenus) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena(std::filesystem::path(test::open_arena_folder).parent_path() / "missionpack");
  const auto menus = assets->files().paths("ui/", ".menu");
  EXPECT_GT(menus.size(), 20);
  for (const std::string& path : menus) {
    Preprocessor script({[&](std::string_view name) { return assets->files().find(name); }}, path);
    int braces = 0;
    for (Token token = script.next(); token.kind != Token::Kind::End; token = script.next()) braces += token.is("{");
    EXPECT_GT(braces, 0) << path;
  }
}

}  // namespace
}  // namespace mesquite::games::quake3::script
