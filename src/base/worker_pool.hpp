// Threads that share out numbered jobs.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace mesquite {

class WorkerPool {
 public:
  // `worker` is below size(), and no two jobs with the same worker run at once.
  using Job = std::function<void(std::size_t number, std::size_t worker)>;

  // The calling thread counts as one. Zero means one for each processor.
  explicit WorkerPool(std::size_t size = 0);
  ~WorkerPool();

  std::size_t size() const { return threads_.size() + 1; }

  // Returns when jobs 0 to count - 1 are done. If one throws, the rest are dropped and the exception is rethrown.
  void run(std::size_t count, const Job& job) { run(count, 1, job); }
  // The same, but each worker keeps to its own part of the numbers until that is done. So from frame to frame the same
  // core writes the same pixels, which matters where cores share no cache.
  void run_in_parts(std::size_t count, const Job& job) { run(count, size(), job); }

 private:
  struct Part {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  void run(std::size_t count, std::size_t parts, const Job& job);
  std::size_t take_number(std::size_t worker);
  void serve(std::size_t worker);
  void take_jobs(std::unique_lock<std::mutex>& lock, std::size_t worker);

  std::mutex mutex_;
  std::condition_variable work_posted_;
  std::condition_variable work_done_;
  const Job* job_ = nullptr;
  std::vector<Part> parts_;
  std::size_t waiting_ = 0;
  // These two change only under the lock, but are watched without it.
  std::atomic<std::size_t> running_ = 0;
  std::atomic<std::size_t> rounds_ = 0;
  std::exception_ptr failure_;
  bool closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace mesquite
