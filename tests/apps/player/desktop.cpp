#include "desktop.hpp"

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"

namespace mesquite::test {
namespace {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 1min;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(20ms);
  }
  return true;
}

bool is_installed(const std::string& program) {
  return Process({"sh", "-c", "command -v \"$0\"", program}, "/dev/null").status() == 0;
}

Process::Process(const Words& command, std::filesystem::path log) : log_(std::move(log)) {
  std::vector<char*> arguments;
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log_.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
  signal(SIGTERM);
  if (!status()) signal(SIGKILL);
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

std::optional<int> Process::status() {
  int raw = 0;
  if (!status_ && eventually([&] { return waitpid(id_, &raw, WNOHANG) == id_; })) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return status_;
}

std::string Process::output() const { return (std::ostringstream() << std::ifstream(log_).rdbuf()).str(); }

// The server chooses a free display, and prints its number when it is ready.
Desktop::Desktop()
    : server_({"sh", "-c", "exec Xvfb -displayfd 1 -screen 0 640x480x24 -nolisten tcp -noreset 2>/dev/null"},
              home_.path() / "server.log") {
  if (!eventually([&] { return server_.output().ends_with('\n'); })) throw std::runtime_error("Xvfb did not start");
  display_ = "DISPLAY=:" + std::string(trim(server_.output()));
}

// Libraries that SDL loads and unloads leak, which is no finding of ours under the sanitizers.
Process& Desktop::start_mesquite(const Words& arguments, const Words& variables) {
  const std::string home = home_.path().string();
  const Words environment{
      "env", "-i", "-C", home, "HOME=" + home, display_, "SDL_AUDIODRIVER=dummy", "ASAN_OPTIONS=detect_leaks=0"};
  return mesquite_.emplace(environment + variables + Words{MESQUITE_PROGRAM, "--size", "640x480"} + arguments,
                           home_.path() / "mesquite.log");
}

std::string Desktop::xdotool(const Words& arguments) {
  Process process(Words{"env", display_, "xdotool"} + arguments, home_.path() / "xdotool.log");
  process.status();
  return process.output();
}

// With no window manager, keys go to the window under the pointer, and this one fills the screen.
bool Desktop::shows(const std::string& title) {
  return eventually(
      [&] { return trim(xdotool({"search", "--onlyvisible", "--name", "Mesquite", "getwindowname"})) == title; });
}

}  // namespace mesquite::test
