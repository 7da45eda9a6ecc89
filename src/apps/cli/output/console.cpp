#include "apps/cli/output/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "base/text.hpp"
#include "base/tracing.hpp"

namespace mesquite::cli {
namespace {

constexpr std::size_t bar_width = 30;
constexpr std::chrono::milliseconds bar_interval{100};

// A failure here has nowhere to be reported.
void write_to_standard_error(const std::string& text) { std::fputs(text.c_str(), stderr); }

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw OutputClosed();
  throw DataError("standard output", "it cannot be written: " + std::generic_category().message(errno),
                  "Check where it goes, and the free space there.");
}

}  // namespace

Console::Console() : is_terminal_(isatty(STDERR_FILENO) != 0) {}

void Console::print(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  erase_bar();
  if (std::fwrite(line.data(), 1, line.size(), stdout) != line.size() || std::fputc('\n', stdout) == EOF)
    fail_to_print();
}

void Console::flush() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void Console::note(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  erase_bar();
  // An indented line, as in a trace of calls, cannot pass for a message of its own.
  std::string text = printable(line);
  for (std::size_t place = 0; (place = line.find("\n  ", place)) != std::string_view::npos; ++place) text[place] = '\n';
  write_to_standard_error(text + '\n');
}

void Console::error(std::string_view message) { note(fmt::format("mesquite: {}", message)); }

Diagnostics Console::warnings() {
  return [this](const std::string& warning) {
    note(warning.starts_with(trace_prefix) ? warning : "mesquite: warning: " + warning);
  };
}

void Console::show_progress(std::size_t done, std::size_t total, std::string_view unit) {
  if (!is_terminal_ || total == 0) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (bar_is_shown_ && now - bar_drawn_at_ < bar_interval) return;
  const std::string filled(bar_width * std::min(done, total) / total, '#');
  write_to_standard_error(fmt::format("\r[{:<{}}] {} of {} {}", filled, bar_width, done, total, unit));
  bar_is_shown_ = true;
  bar_drawn_at_ = now;
}

void Console::hide_progress() {
  const std::scoped_lock lock(mutex_);
  erase_bar();
}

void Console::erase_bar() {
  if (bar_is_shown_) write_to_standard_error("\r\x1b[K");
  bar_is_shown_ = false;
}

}  // namespace mesquite::cli
