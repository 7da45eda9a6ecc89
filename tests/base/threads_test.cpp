#include <algorithm>
#include <atomic>
#include <barrier>
#include <latch>
#include <stdexcept>

#include <gtest/gtest.h>

#include "base/lazy.hpp"
#include "base/worker_pool.hpp"

namespace mesquite {
namespace {

TEST(WorkerPool, RunsEachJobOnceAndOneAtATimeOnEachWorker) {
  for (const std::size_t size : {0, 1, 4}) {
    WorkerPool pool(size);
    std::vector<std::atomic<bool>> is_busy(pool.size());
    for (std::size_t count = 0; count < 50; ++count) {
      std::vector<int> runs(count);
      const auto job = [&](std::size_t number, std::size_t worker) {
        EXPECT_FALSE(is_busy.at(worker).exchange(true));
        ++runs.at(number);
        is_busy[worker] = false;
      };
      pool.run(count, job);
      EXPECT_EQ(runs, std::vector(count, 1));
      pool.run_in_parts(count, job);
      EXPECT_EQ(runs, std::vector(count, 2));
    }
  }
}

TEST(WorkerPool, AllItsWorkersRunAtOnce) {
  WorkerPool pool(3);
  std::latch meeting(3);
  std::vector<std::size_t> workers(3);
  pool.run(3, [&](std::size_t number, std::size_t worker) {
    workers[number] = worker;
    meeting.arrive_and_wait();
  });
  std::ranges::sort(workers);
  EXPECT_EQ(workers, (std::vector<std::size_t>{0, 1, 2}));
}

TEST(WorkerPool, WorkersThatKeepPaceKeepToTheirParts) {
  WorkerPool pool(3);
  std::barrier pace(3);
  std::vector<std::size_t> workers(9);
  pool.run_in_parts(9, [&](std::size_t number, std::size_t worker) {
    workers[number] = worker;
    pace.arrive_and_wait();
  });
  EXPECT_EQ(workers, (std::vector<std::size_t>{0, 0, 0, 1, 1, 1, 2, 2, 2}));
}

TEST(WorkerPool, AFailureDropsTheRestAndLeavesThePoolUsable) {
  WorkerPool pool(3);
  std::atomic<std::size_t> started = 0;
  const auto fail = [&](std::size_t, std::size_t) {
    ++started;
    throw std::runtime_error("failed");
  };
  EXPECT_THROW(pool.run(1000, fail), std::runtime_error);
  EXPECT_LE(started.exchange(0), pool.size());
  pool.run(10, [&](std::size_t, std::size_t) { ++started; });
  EXPECT_EQ(started, 10U);
}

TEST(Lazy, IsMadeOnceForAllThreadsAndAgainAfterAFailure) {
  const Lazy<int> lazy;
  EXPECT_THROW(lazy.get([]() -> int { throw std::runtime_error("failed"); }), std::runtime_error);
  std::atomic<int> made = 0;
  WorkerPool(4).run(100, [&](std::size_t, std::size_t) { EXPECT_EQ(lazy.get([&] { return ++made; }), 1); });
  EXPECT_EQ(made, 1);
}

}  // namespace
}  // namespace mesquite
