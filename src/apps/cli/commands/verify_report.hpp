// The verdicts of `demo verify`, as a table or as JSON.
#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/output/table.hpp"
#include "host/verdict.hpp"

namespace mesquite::cli {

struct DemoOutcome {
  std::optional<host::Verdict> verdict;
  std::string error;  // Why there is no verdict.
  std::string game_id;
  std::vector<std::string> notes;  // How the files differ from the recording's.
};

class VerifyReport {
 public:
  VerifyReport(std::vector<std::string> demo_names, const Arguments& arguments, Console& console);

  // From any thread and in any order, once for each demo. They are printed in the order of the names.
  void add(std::size_t demo, DemoOutcome outcome);

  // Sums up, and gives the worst status of all.
  Status finish();

 private:
  void print(const std::string& name, const DemoOutcome& outcome);

  std::vector<std::string> names_;
  bool as_json_;
  bool has_reference_;
  Console& console_;
  Table table_;
  bool header_is_printed_ = false;

  std::mutex mutex_;
  std::vector<std::optional<DemoOutcome>> outcomes_;
  std::size_t added_ = 0;
  std::size_t printed_ = 0;
};

}  // namespace mesquite::cli
