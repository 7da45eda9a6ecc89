// The real program on a private X server, worked by real key events. Nothing here sleeps for a fixed time: it waits
// for what it expects, so a busy machine only makes it slower.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/test_files.hpp"

namespace mesquite::test {

using Words = std::vector<std::string>;

// Gives up after a minute.
bool eventually(const std::function<bool()>& condition);

bool is_installed(const std::string& program);

class Process {
 public:
  // Its output and errors both go to `log`.
  Process(const Words& command, std::filesystem::path log);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  // As a shell gives it. Nothing if it does not end.
  std::optional<int> status();
  std::string output() const;

 private:
  std::filesystem::path log_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

class Desktop {
 public:
  Desktop();

  const ScratchFolder& home() const { return home_; }

  // With nothing of the user's in its environment. `variables` are NAME=VALUE.
  Process& start_mesquite(const Words& arguments, const Words& variables = {});
  std::string xdotool(const Words& arguments);
  // Whether the window's title becomes this.
  bool shows(const std::string& title);

 private:
  ScratchFolder home_;
  Process server_;
  std::string display_;
  std::optional<Process> mesquite_;
};

}  // namespace mesquite::test
