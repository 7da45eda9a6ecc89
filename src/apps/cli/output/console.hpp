// Results go to standard output; warnings, errors and progress go to standard error. Any thread may call any function.
#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <stdexcept>
#include <string_view>

#include "base/error.hpp"

namespace mesquite::cli {

// Whoever was reading the output has stopped, as `head` does.
class OutputClosed : public std::runtime_error {
 public:
  OutputClosed() : std::runtime_error("standard output was closed before the end") {}
};

class Console {
 public:
  Console();

  // Adds the line break. Both throw OutputClosed, or DataError if the disk is full.
  void print(std::string_view line);
  void flush();

  void note(std::string_view line);
  void error(std::string_view message);
  // Valid for the console's life.
  Diagnostics warnings();

  // A bar that anything else written wipes out. It shows only on a terminal.
  void show_progress(std::size_t done, std::size_t total, std::string_view unit);
  void hide_progress();

 private:
  void erase_bar();

  std::mutex mutex_;
  bool is_terminal_;
  bool bar_is_shown_ = false;
  std::chrono::steady_clock::time_point bar_drawn_at_;
};

}  // namespace mesquite::cli
