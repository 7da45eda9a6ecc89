#include "study/code/byte_code.hpp"

#include <algorithm>
#include <random>
#include <set>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "games/quake1/server/builtins.hpp"
#include "random_quakec.hpp"
#include "round_trip.hpp"
#include "study/code/quakec/engine.hpp"
#include "support/acs_builder.hpp"
#include "support/quake_files.hpp"
#include "support/qvm_builder.hpp"
#include "support/random_qvm.hpp"
#include "support/test_files.hpp"

namespace mesquite::study {
namespace {

using Lines = std::vector<std::string>;

CodeKind kind_of(const File& file) { return kind_of_code(file.bytes).value(); }

std::string listing_text(CodeKind kind, const File& file) {
  std::string text;
  list_code(kind, file, [&](const Listing& listing) {
    text += fmt::format("{} {} ({})|", listing.kind, listing.name, listing.note);
    for (const Listing::Line& line : listing.lines) {
      text += fmt::format("{}{}{} {}{}{}|", line.label, line.label.empty() ? "" : ": ", line.operation,
                          fmt::join(line.operands, ", "), line.note.empty() ? "" : " ; ", line.note);
    }
  });
  return text;
}

void expect_listed(const File& file, const Lines& parts) {
  const std::string text = listing_text(kind_of(file), file);
  for (const std::string& part : parts) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text);
}

Lines findings_in(const File& file) {
  Lines lines;
  for (const Finding& each : check_code(kind_of(file), file)) {
    EXPECT_EQ(each.file, file.name);
    lines.push_back(fmt::format("{} {} {}", name_of(each.severity), each.kind, each.entry));
  }
  return lines;
}

Lines changes_between(const File& before, const File& after) {
  Lines lines;
  for (const Difference& each : compare_code(kind_of(before), before, after))
    lines.push_back(fmt::format("{} {} {}", name_of(each.change), each.kind, each.name));
  return lines;
}

namespace scripts {

using namespace test::acs;

File lump(const std::vector<Script>& all, const std::vector<std::string>& strings = {}) {
  return File::holding("BEHAVIOR", behavior(all, strings));
}

TEST(AcsCode, IsListedWithSpecialsStringsAndLabels) {
  expect_listed(lump({{.number = open + 7,
                       .code = {LSpec2Direct, 11, 3, 16, PushNumber, 1, PushMapVar, 2, AmbientSound, ChangeFloorDirect,
                                4, 0, Goto, word(4)}}},
                     {"F_018", "Bell\x1b"}),
                {"script 7 (starts with the map)|LSpec2Direct Door_Open, 3, 16|L24: PushNumber 1 ; \"Bell\\x1b\"|"
                 "PushMapVar map2|AmbientSound |ChangeFloorDirect 4, 0 ; \"F_018\"|Goto L24|"});
}

TEST(AcsCode, HasEachKindOfFaultFound) {
  const auto faults = [](const Code& code) { return findings_in(lump({{.code = code}}, {"only"})); };
  const Lines bad{"error bad-byte-code script 1"};
  EXPECT_EQ(faults({PushNumber, 0, PushNumber, 1, AndLogical, CaseGoto, 1, word(9), Drop, LSpec2Direct, 80, 1, 0}),
            Lines{});
  EXPECT_EQ(faults({200}), bad);
  EXPECT_EQ(faults({Goto, 99999}), bad);
  EXPECT_EQ(faults({IncMapVar, 32}), bad);
  EXPECT_EQ(faults({PushNumber, 1, PrintString}), bad);
  EXPECT_EQ(faults({Timer, PushNumber, 0, Divide, Drop}), bad);
  EXPECT_EQ(faults({Timer, Add}), bad);
  EXPECT_EQ(faults(Code(33, Timer)), Lines{"error limit script 1"});
  EXPECT_EQ(faults({LSpec1Direct, 226, 0}), Lines{"warning unknown-special script 1"});
  EXPECT_EQ(faults({LSpec2Direct, 80, 5, 0}), Lines{"warning missing-script script 1"});
  EXPECT_EQ(findings_in(lump({{}, {}})), Lines{"warning bad-byte-code script 1"});
}

TEST(AcsCode, DiffersOnlyWhereItDoesOtherThings) {
  const File before =
      lump({{1, {PushNumber, 0, PrintString, IncMapVar, 0, IncScriptVar, 3}}, {2, {DelayDirect, 5}}, {3}}, {"a"});
  EXPECT_EQ(
      changes_between(
          before, lump({{3}, {2, {DelayDirect, 5}}, {1, {PushNumber, 1, PrintString, IncMapVar, 4, IncScriptVar, 0}}},
                       {"b", "a"})),
      Lines{});
  EXPECT_EQ(
      changes_between(
          before,
          lump({{1, {PushNumber, 0, PrintString, IncMapVar, 0, IncScriptVar, 3}}, {2, {DelayDirect, 6}}, {4}}, {"b"})),
      (Lines{"added script 4", "removed script 3", "changed script 1", "changed script 2"}));
}

}  // namespace scripts

using Instruction = formats::quake3::Opcode;

// The builder counts its strings among the words, so this moves the line between them.
File module_file(const test::QvmBuilder& code) {
  Bytes bytes = code.bytes();
  vm::quakec::store<std::uint32_t>(bytes.data(), 6, code.build().data.size() - 4);
  vm::quakec::store<std::uint32_t>(bytes.data(), 5, 4);
  return File::holding("test.qvm", std::move(bytes));
}

TEST(QvmCode, IsListedWithTheCallsOfItsOwnKind) {
  test::QvmBuilder code;
  const auto helper = code.label();
  const auto again = code.label();
  code.function().mark(again).text("hello\n").argument(0).system_call(1).op(Instruction::Pop);
  code.system_call(21)
      .op(Instruction::Pop)
      .system_call(10)
      .op(Instruction::Pop)
      .call(helper)
      .op(Instruction::Pop)
      .jump(again);
  code.mark(helper).function().parameter(0).real(0.5F).op(Instruction::MultiplyReal).leave();
  expect_listed(module_file(code),
                {"function vmMain (of ui)|", "L1: CONST 4 ; \"hello\\n\"|ARG 8|CONST UI_PRINT ; system call 1|",
                 "CONST UI_R_CLEARSCENE", "CONST sub_17|CALL |POP |CONST L1|JUMP |function sub_17", "; parameter 0|",
                 "; 0.5|MULF"});

  test::QvmBuilder server;
  server.function().system_call(304).op(Instruction::Pop).system_call(100, {0, 0, 0}).leave();
  expect_listed(module_file(server), {"(of qagame)", "BOTLIB_AAS_INITIALIZED", "TRAP_MEMSET"});
}

TEST(QvmCode, HasEachKindOfFaultFound) {
  const auto faults = [](const std::function<void(test::QvmBuilder&)>& write, std::uint32_t locals = 64) {
    test::QvmBuilder code;
    write(code.function(locals));
    return findings_in(module_file(code.constant(0).leave()));
  };
  const Lines bad{"error bad-byte-code function vmMain"};
  EXPECT_EQ(faults([](auto& code) { code.system_call(2).op(Instruction::Pop); }), Lines{});
  EXPECT_EQ(faults([](auto& code) { code.op(Instruction::Undefined); }), bad);
  EXPECT_EQ(faults([](auto& code) { code.constant(900).op(Instruction::Jump); }), bad);
  EXPECT_EQ(faults([](auto& code) { code.constant(2).op(Instruction::Call).op(Instruction::Pop); }), bad);
  EXPECT_EQ(faults([](auto& code) { code.op(Instruction::Pop); }), Lines{"error bad-byte-code "});
  EXPECT_EQ(faults([](auto& code) { code.system_call(777).op(Instruction::Pop); }),
            Lines{"warning unknown-system-call function vmMain"});
  EXPECT_EQ(faults([](auto& /*code*/) {}, 70'000), Lines{"warning limit function vmMain"});
}

struct Sample {
  bool is_shuffled = false;  // Its functions, strings and variables are elsewhere.
  int damage = 20;
  std::string greeting = "welcome";
  bool has_extra = false;
};

File sample_module(const Sample& sample) {
  test::QvmBuilder code;
  const std::array labels{code.label(), code.label(), code.label()};
  const std::int32_t score = sample.is_shuffled ? 5004 : 4000;
  if (sample.is_shuffled) code.add_text("moves the strings along");
  code.function();
  for (const auto label : labels) code.call(label).op(Instruction::Pop);
  code.constant(0).leave();
  const std::array<std::function<void()>, 3> bodies{[&] {
                                                      code.text(sample.greeting)
                                                          .argument(0)
                                                          .system_call(0)
                                                          .op(Instruction::Pop)
                                                          .text("player")
                                                          .argument(0)
                                                          .system_call(0);
                                                    },
                                                    [&] {
                                                      code.constant(score)
                                                          .constant(score)
                                                          .op(Instruction::Load4)
                                                          .constant(sample.damage)
                                                          .op(Instruction::Add)
                                                          .op(Instruction::Store4)
                                                          .constant(0);
                                                    },
                                                    [&] { code.constant(score).argument(0).system_call(4); }};
  for (const int number : sample.is_shuffled ? std::array{2, 0, 1} : std::array{0, 1, 2}) {
    code.mark(labels[number]).function();
    bodies[number]();
    code.leave();
  }
  if (sample.has_extra) code.function().text("new").argument(0).system_call(1).leave();
  return module_file(code);
}

TEST(QvmCode, DiffersOnlyWhereItDoesOtherThings) {
  const File before = sample_module({});
  EXPECT_EQ(changes_between(before, sample_module({.is_shuffled = true})), Lines{});
  EXPECT_EQ(changes_between(before, sample_module({.is_shuffled = true, .damage = 21})),
            Lines{"changed function sub_29"});
  EXPECT_EQ(changes_between(before, sample_module({.greeting = "go away"})), Lines{"changed function sub_12"});
  EXPECT_EQ(changes_between(before, sample_module({.has_extra = true})), Lines{"added function sub_38"});
  EXPECT_EQ(changes_between(sample_module({.has_extra = true}), sample_module({.is_shuffled = true})),
            Lines{"removed function sub_38"});
}

class QuakeCode : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_QUAKEC_COMPILER(); }

  static File edited(const File& file, const std::function<void(std::uint8_t*, const formats::quake::Progs&)>& edit) {
    Bytes bytes(file.bytes.begin(), file.bytes.end());
    edit(bytes.data(), formats::quake::read_progs(file));
    return File::holding(file.name, std::move(bytes));
  }

  // A 16-bit part of a statement of the last function.
  static File with_statement(const File& file, int statement, int part, std::uint16_t value) {
    return edited(file, [&](std::uint8_t* bytes, const formats::quake::Progs& progs) {
      const std::size_t start =
          vm::quakec::load<std::uint32_t>(bytes, 2) + 8 * (progs.functions.back().entry + statement);
      std::memcpy(bytes + start + 2 * part, &value, sizeof value);
    });
  }
};

TEST_F(QuakeCode, IsListedWithNamesValuesAndLabels) {
  const std::string_view source =
      "void(entity e) f = { while (e.origin_z < 8) setmodel(e, \"a\\x01.mdl\"); e.origin = '1 2 3'; };";
  expect_listed(compile_source(source),
                {"builtin setmodel (number 3)|", "builtin say (number 1001, an extension)|", "function f ((e), ",
                 "in trial.qc)|L1: LOAD_F e, .origin_z, ",
                 "STORE_F \"a\\x01.mdl\", argument1|CALL2 setmodel ; builtin 3|GOTO L1|L8: ADDRESS e, .origin, ",
                 "STOREP_V '1 2 3', "});
  expect_listed(compile_source(source, "-O3"),
                {"LOAD_F local0, .origin_z, ", "\"a\\x01.mdl\", argument1|CALL2 setmodel"});
}

TEST_F(QuakeCode, HasEachKindOfFaultFound) {
  const File sound = compile_source("void() g = {}; void() f = { while (time) self.health = 0.5; };");
  const Lines unreadable{"error bad-byte-code "};
  const Lines bad{"error bad-byte-code function f"};
  EXPECT_EQ(findings_in(sound), Lines{});
  EXPECT_EQ(findings_in(with_statement(sound, 0, 0, 99)), unreadable);
  EXPECT_EQ(findings_in(with_statement(sound, 0, 1, 60'000)), unreadable);
  EXPECT_EQ(findings_in(with_statement(sound, 0, 2, 3000)), unreadable);
  EXPECT_EQ(findings_in(with_statement(sound, 0, 2, 0xffff)), bad);
  const formats::quake::Progs progs = formats::quake::read_progs(sound);
  EXPECT_EQ(findings_in(with_statement(sound, 1, 2, progs.statements[progs.functions.back().entry + 2].operands[0])),
            bad);
  EXPECT_EQ(findings_in(edited(sound, [](std::uint8_t* bytes, const auto& /*progs*/) { ++bytes[4]; })),
            Lines{"warning other-engine "});
  EXPECT_EQ(findings_in(compile_source("void() f = { say(1); say(2); };")),
            Lines{"warning unknown-builtin function f"});
  EXPECT_EQ(findings_in(compile_source("void() g; void() f = { g(); };")),
            Lines{"warning missing-function function f"});
  EXPECT_EQ(findings_in(compile_source("void() f = { local float many[3000]; };")), Lines{"warning limit function f"});
}

TEST_F(QuakeCode, DiffersOnlyWhereItDoesOtherThings) {
  const std::string shared =
      "void() same = { local float a; a = vlen(self.origin); if (!a) return; say(a * a + 2 * 3); };";
  const File before = compile_source(".float ammo; var float rate = 1; void() gone = {};" + shared +
                                         "void() fire = { self.ammo = rate; rate = 0; say_text(\"bang\"); };",
                                     "-O0");
  EXPECT_EQ(
      changes_between(
          before,
          compile_source(
              "var float rate = 1; .float ammo; void() fire = { self.ammo = rate; rate = 0; say_text(\"bang\"); };" +
                  shared + "void() gone = {};",
              "-O3")),
      Lines{});
  const File after = compile_source(".vector spread; .float ammo; var float rate = 2; void() fresh = {};" + shared +
                                    "void() fire = { self.ammo = rate; rate = 0; say_text(\"boom\"); fresh(); };");
  EXPECT_EQ(changes_between(before, after),
            (Lines{"added function fresh", "removed function gone", "changed function fire", "added field spread",
                   "changed global rate"}));
  EXPECT_EQ(compare_code(CodeKind::QuakeC, before, after)[2].detail,
            "7 instructions; had 6; now uses fresh; gains \"boom\"; loses \"bang\"");
}

TEST_F(QuakeCode, IsMatchedWithoutNames) {
  const auto nameless = [](const File& file) {
    return edited(file, [](std::uint8_t* bytes, const formats::quake::Progs& progs) {
      for (const formats::quake::Progs::Function& each : progs.functions)
        bytes[bytes_of(each.name).data() - progs.file.bytes.data()] = 0;
      for (const formats::quake::Progs::Definition& each : progs.global_definitions) {
        if (each.type == formats::quake::ValueType::Function)
          bytes[bytes_of(each.name).data() - progs.file.bytes.data()] = 0;
      }
    });
  };
  const std::string a = "void() a = { say_text(\"one\"); say_text(\"two\"); self.health = 1; };";
  const std::string b = "void() b = { self.frags = self.frags + 1; };";
  const std::string changed = "void() a = { say_text(\"one\"); say_text(\"two\"); self.health = 2; };";
  EXPECT_EQ(changes_between(compile_source(a + b), nameless(compile_source(b + a))), Lines{});
  const Lines changes = changes_between(nameless(compile_source(a + b)), compile_source(b + changed));
  EXPECT_EQ(changes, Lines{"changed function a"});
}

TEST(QuakeBuiltins, HaveNamesForJustThoseThatTheEngineHas) {
  std::set<int> numbers;
  for (const auto group :
       {games::quake1::value_builtins(), games::quake1::world_builtins(), games::quake1::message_builtins()}) {
    for (const games::quake1::Builtin& each : group) numbers.insert(each.number);
  }
  for (int number = 0; number < 200; ++number)
    EXPECT_EQ(quakec::find_builtin(number) != nullptr, numbers.contains(number)) << number;
}

void expect_damage_is_survived(const File& sound, int count) {
  const CodeKind kind = kind_of(sound);
  std::mt19937 random(7);
  int readable = 0;
  for (int trial = 0; trial < count; ++trial) {
    const File file = File::holding("damaged", test::damaged(sound.bytes, random));
    const std::vector<Finding> findings = check_code(kind, file);
    const std::string error = test::data_error_from([&] {
      EXPECT_TRUE(std::ranges::all_of(listing_text(kind, file), [](char c) { return c >= ' ' && c <= '~'; }));
      EXPECT_TRUE(compare_code(kind, file, file).empty()) << trial;
      compare_code(kind, sound, file);
      if (kind == CodeKind::QuakeC) decompile(file, ignore_warning);
    });
    EXPECT_TRUE(error.empty() || !findings.empty()) << error;
    readable += error.empty() ? 1 : 0;
  }
  EXPECT_GT(readable, count / 20);
}

TEST(DamagedCode, OfHexenIsSurvived) {
  using namespace test::acs;
  expect_damage_is_survived(
      scripts::lump({{1, {PushNumber, 0, PrintString, Timer, CaseGoto, 1, word(0), Drop, LSpec2Direct, 80, 1, 0}},
                     {2, {PushMapVar, 1, PushNumber, 2, Divide, IfGoto, word(0)}}},
                    {"text"}),
      2000);
}

TEST(DamagedCode, OfQuake3IsSurvived) {
  expect_damage_is_survived(File::holding("a.qvm", test::qvm_file(test::random_qvm(3))), 100);
}

TEST(DamagedCode, OfQuakeIsSurvived) {
  REQUIRE_QUAKEC_COMPILER();
  expect_damage_is_survived(File::holding("progs.dat", test::compile_quakec()), 200);
}

// Random damage is nearly always refused by the reader, so here each instruction stays one that it takes.
TEST_F(QuakeCode, OfAnyInstructionsIsDecompiledToSourceThatCompiles) {
  const File sound = compile_source(random_quakec(1), "-O2");
  std::mt19937 random(3);

  for (int trial = 0; trial < 8; ++trial) {
    const File file = edited(sound, [&](std::uint8_t* bytes, const formats::quake::Progs& progs) {
      for (int edit = 0; edit < 100; ++edit) {
        const std::size_t place = random() % progs.statements.size();
        formats::quake::Progs::Statement statement = progs.statements[place];
        const formats::quake::Progs::Statement& other = progs.statements[random() % progs.statements.size()];
        if (statement.jump() != 0 || other.jump() != 0 || quakec::is_return(statement.opcode)) continue;
        if (random() % 2 == 0) statement.opcode = other.opcode;
        statement.operands[random() % 3] = other.operands[0] + random() % 2;
        std::memcpy(bytes + vm::quakec::load<std::uint32_t>(bytes, 2) + 8 * place, &statement, sizeof statement);
      }
    });

    ASSERT_NO_THROW(recompile(file)) << trial;
  }
}

}  // namespace
}  // namespace mesquite::study
