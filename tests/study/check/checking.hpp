// Checks files that a test has written, and says what was found in a line each.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "study/check/check.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {

class Checking : public testing::Test {
 protected:
  using Lines = std::vector<std::string>;

  // Such as "error missing-texture MAP01 SIDEDEFS entry 2".
  Lines found_in(const std::vector<std::filesystem::path>& files, const study::CheckOptions& options = {}) {
    checked = study::check({.game = game, .files = files}, options, ignore_warning);
    Lines lines;
    for (const study::Finding& finding : checked.findings) {
      Lines words{std::string(name_of(finding.severity)), std::string(finding.kind), finding.map, finding.entry};
      std::erase(words, "");
      lines.push_back(fmt::to_string(fmt::join(words, " ")));
    }
    return lines;
  }

  // The same without their entries, where those would only pin a test's builder down.
  Lines kinds_in(const std::vector<std::filesystem::path>& files) {
    found_in(files);
    Lines lines;
    for (const study::Finding& finding : checked.findings)
      lines.push_back(fmt::format("{} {}", name_of(finding.severity), finding.kind));
    return lines;
  }

  std::string message(std::size_t number = 0) const { return checked.findings.at(number).message; }

  ScratchFolder folder;
  std::string game;
  study::Checked checked;
};

}  // namespace mesquite::test
