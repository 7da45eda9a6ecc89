// Turns every way of ending into a message and an exit status.
#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>
#include <optional>
#include <string_view>

#include <unistd.h>

#include "apps/cli/syntax/command_line.hpp"

namespace mesquite::cli {
namespace {

constexpr std::string_view out_of_memory = "mesquite: there is not enough memory. Free some, or ask for less.\n";

// Safe in a signal handler, and with no memory left.
[[noreturn]] void exit_at_once(std::string_view message) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, message.data(), message.size());
  _exit(static_cast<int>(Status::BadInput));
}

// For an exception on a thread of its own, or in a destructor.
[[noreturn]] void on_terminate() {
  try {
    if (const std::exception_ptr failure = std::current_exception()) std::rethrow_exception(failure);
  } catch (const std::bad_alloc&) {
    exit_at_once(out_of_memory);
  } catch (const std::exception& failure) {
    Console().error(failure.what());
  }
  exit_at_once("mesquite: it cannot go on.\n");
}

void replace_signals_with_errors() {
  // The write that would have raised one of these fails instead.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Games are mapped into memory, not copied.
  std::signal(SIGBUS, [](int) { exit_at_once("mesquite: a game's file was cut short while in use. Start again.\n"); });
  std::set_terminate(on_terminate);
}

Status run(int count, char** words) {
  Console console;
  std::optional<Invocation> invocation;
  try {
    invocation = read_command_line({words + 1, words + count}, console);
    const Status status = invocation ? invocation->command(invocation->arguments, console) : Status::Done;
    console.hide_progress();
    console.flush();
    return status;
  } catch (const OutputClosed& failure) {
    // The reader has all it wanted. But an unfinished verdict must not pass for a good one.
    if (!invocation || invocation->command != verify_demos) return Status::Done;
    console.error(failure.what());
  } catch (const std::bad_alloc&) {
    exit_at_once(out_of_memory);
  } catch (const std::exception& failure) {
    console.error(failure.what());
  }
  return Status::BadInput;
}

}  // namespace
}  // namespace mesquite::cli

int main(int count, char** words) {
  mesquite::cli::replace_signals_with_errors();
  return static_cast<int>(mesquite::cli::run(count, words));
}
