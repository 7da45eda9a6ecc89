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
  void run(std::size_t count, const Job& job);

 private:
  void serve(std::size_t worker);
  void take_jobs(std::unique_lock<std::mutex>& lock, std::size_t worker);

  std::mutex mutex_;
  std::condition_variable work_posted_;
  std::condition_variable work_done_;
  const Job* job_ = nullptr;
  std::size_t next_ = 0;
  std::size_t count_ = 0;
  // These two change only under the lock, but are watched without it.
  std::atomic<std::size_t> running_ = 0;
  std::atomic<std::size_t> rounds_ = 0;
  std::exception_ptr failure_;
  bool closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace mesquite
