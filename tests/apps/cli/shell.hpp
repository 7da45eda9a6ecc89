// Runs the built program as a user would, from a shell, in a folder of its own.
#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "formats/doom/demo.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {

struct ShellResult {
  int status = 0;  // Above 128 for a signal.
  std::string out;
  std::string err;
};

class Shell : public testing::Test {
 protected:
  // In bash, with `mesquite` on the path and none of the user's own settings. A pipeline fails if any part does.
  ShellResult run(const std::string& script) const;

  // Its standard output, if it succeeds.
  std::string output_of(const std::string& script) const;
  // Its standard error, if it exits with 2.
  std::string refusal_of(const std::string& script) const;

  bool has_program(const std::string& name) const { return run("command -v " + name).status == 0; }

  ScratchFolder folder;
};

// The folder holds castle.wad, two rooms with an exit between them; run.lmp, which leaves by it; and idle.lmp, which
// stands still. $CASTLE has the options that load the map. Without Freedoom the test is skipped.
class CastleShell : public Shell {
 protected:
  void SetUp() override;

  // For MAP01, with no steps yet.
  static formats::doom::Demo new_demo();
  static formats::doom::Demo exit_run();
  void write(const std::string& name, const formats::doom::Demo& demo) const;
};

}  // namespace mesquite::test

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)
