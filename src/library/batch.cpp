#include <algorithm>
#include <thread>

#include <fmt/format.h>
#include <mesquite/batch.hpp>
#include <unistd.h>

#include "base/worker_pool.hpp"
#include "library/boundary.hpp"
#include "library/referee.hpp"

namespace mesquite {
namespace library {
namespace {

constexpr std::size_t max_batch_size = 100'000;
constexpr std::size_t max_batch_threads = 256;

void check_length(std::string_view name, std::size_t length, std::size_t needed) {
  if (length != needed)
    throw std::invalid_argument(fmt::format("There are {} {}, and there must be {}.", length, name, needed));
}

// A forked process has none of its parent's threads, so it can neither use nor end them, and starts its own.
class ForkSafePool {
 public:
  explicit ForkSafePool(std::size_t size) : size_(size) {}
  ForkSafePool(const ForkSafePool&) = delete;
  ForkSafePool& operator=(const ForkSafePool&) = delete;
  ~ForkSafePool() { abandon_if_forked(); }

  WorkerPool& get() {
    abandon_if_forked();
    if (!pool_) pool_ = std::make_unique<WorkerPool>(size_);
    return *pool_;
  }

 private:
  void abandon_if_forked() {
    if (size_ == 1 || owner_ == getpid()) return;
    owner_ = getpid();
    [[maybe_unused]] const WorkerPool* const abandoned = pool_.release();
  }

  std::size_t size_;
  pid_t owner_ = getpid();
  std::unique_ptr<WorkerPool> pool_;
};

}  // namespace

// The games of a batch, and the threads that play them.
class Troop {
 public:
  Troop(const Content& content, const Task& task, std::size_t size, std::size_t threads)
      : referee(Access::library(content), task), painters_(threads), pool_(threads) {
    games.reserve(size);
    while (games.size() < size) {
      games.push_back(Access::game(std::make_unique<Session>(referee.first_opening())));
      session(games.size() - 1).episode()->chance = games.size() - 1;
    }
  }

  Session& session(std::size_t number) const {
    if (number >= games.size())
      throw std::invalid_argument(fmt::format("There is no game {}: the batch has {}.", number, games.size()));
    return Access::session(games[number]);
  }

  // `turn` takes a game's number and its session, and gives a Ruling.
  void play(const Report& report, auto&& turn) {
    check(report);
    with_public_errors([&] {
      pool_.get().run(games.size(), [&](std::size_t number, std::size_t worker) {
        Session& own = session(number);
        const Ruling ruling = turn(number, own);
        own.draw(part_of(report.canvas, number), painters_[worker]);
        const std::vector<double>& values = own.variables().values();
        if (!report.variables.empty()) std::ranges::copy(values, &report.variables[number * values.size()]);
        if (!report.rewards.empty()) report.rewards[number] = ruling.reward;
        if (!report.terminated.empty()) report.terminated[number] = ruling.terminated;
        if (!report.truncated.empty()) report.truncated[number] = ruling.truncated;
      });
    });
  }

  Referee referee;
  std::vector<Game> games;

 private:
  void check(const Report& report) const {
    const auto check_span = [&](std::string_view name, auto span, std::size_t each) {
      if (!span.empty()) check_length(name, span.size(), each * games.size());
    };
    check_canvas(report.canvas, games.size());
    check_span("places for variables", report.variables, games.front().variables().size());
    check_span("places for rewards", report.rewards, 1);
    check_span("places for terminations", report.terminated, 1);
    check_span("places for truncations", report.truncated, 1);
  }

  std::vector<Painter> painters_;
  ForkSafePool pool_;
};

}  // namespace library

Batch::Batch(const Content& content, const Task& task, std::size_t size, std::size_t threads) {
  if (size < 1 || size > library::max_batch_size || threads > library::max_batch_threads) {
    throw std::invalid_argument(fmt::format("A batch has from 1 to {} games and up to {} threads, not {} and {}.",
                                            library::max_batch_size, library::max_batch_threads, size, threads));
  }
  if (threads == 0) threads = std::max(std::thread::hardware_concurrency(), 1U);
  troop_ = library::with_public_errors(
      [&] { return std::make_unique<library::Troop>(content, task, size, std::min(threads, size)); });
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::size() const { return troop_->games.size(); }

const Game& Batch::game(std::size_t number) const {
  troop_->session(number);
  return troop_->games[number];
}

void Batch::seed(std::size_t number, std::uint64_t seed) { troop_->session(number).episode()->chance = seed; }

void Batch::reset(const Report& report, std::span<const bool> chosen) {
  if (!chosen.empty()) library::check_length("choices", chosen.size(), size());
  troop_->play(report, [&](std::size_t number, library::Session& session) {
    if (chosen.empty() || chosen[number]) troop_->referee.begin(session);
    return library::Ruling{};
  });
}

void Batch::step(std::span<const Action> actions, const Report& report) {
  library::check_length("actions", actions.size(), size());
  std::ranges::for_each(actions, library::check_action);
  troop_->play(report, [&](std::size_t number, library::Session& session) {
    if (!session.episode()->has_ended) return troop_->referee.step(session, actions[number]);
    troop_->referee.begin(session);
    return library::Ruling{};
  });
}

void Batch::observe(const Report& report) {
  troop_->play(report, [](std::size_t /*number*/, library::Session& /*session*/) { return library::Ruling{}; });
}

Snapshot Batch::snapshot(std::size_t number) const { return game(number).snapshot(); }

void Batch::restore(std::size_t number, const Snapshot& snapshot) {
  std::optional<library::Episode>& episode = troop_->session(number).episode();
  const std::uint64_t chance = episode->chance;
  troop_->games[number].restore(snapshot);
  if (!episode) episode = {.chance = chance, .has_ended = false};
}

bool Batch::has_ended(std::size_t number) const { return troop_->session(number).episode()->has_ended; }

}  // namespace mesquite
