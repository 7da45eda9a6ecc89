#include "base/worker_pool.hpp"

#include <chrono>
#include <utility>

namespace mesquite {
namespace {

using Clock = std::chrono::steady_clock;

// Waking a thread can take a tenth of a frame that is drawn flat out, so a wait that should be brief is spent awake.
constexpr std::chrono::milliseconds brief_wait{1};

void stay_awake_until(std::unique_lock<std::mutex>& lock, auto is_ready) {
  lock.unlock();
  const Clock::time_point limit = Clock::now() + brief_wait;
  while (Clock::now() < limit) {
    if (is_ready() && lock.try_lock()) return;
    std::this_thread::yield();
  }
  lock.lock();
}

}  // namespace

WorkerPool::WorkerPool(std::size_t size) {
  if (size == 0) size = std::thread::hardware_concurrency();
  threads_.reserve(size);
  try {
    for (std::size_t worker = 1; worker < size; ++worker) threads_.emplace_back([this, worker] { serve(worker); });
  } catch (const std::exception&) {
    return;  // Short of memory or threads. Those that did start can do all the work.
  }
}

WorkerPool::~WorkerPool() {
  const std::scoped_lock lock(mutex_);
  closing_ = true;
  ++rounds_;
  work_posted_.notify_all();
}

void WorkerPool::run(std::size_t count, const Job& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  next_ = 0;
  count_ = count;
  ++rounds_;
  work_posted_.notify_all();
  take_jobs(lock, 0);
  const auto is_done = [this] { return running_ == 0; };
  if (!is_done()) stay_awake_until(lock, is_done);
  work_done_.wait(lock, is_done);
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void WorkerPool::serve(std::size_t worker) {
  std::unique_lock lock(mutex_);
  bool was_brief = false;
  while (!closing_) {
    take_jobs(lock, worker);
    work_done_.notify_one();
    const Clock::time_point idle_since = Clock::now();
    if (was_brief) stay_awake_until(lock, [this, last = rounds_.load()] { return rounds_ != last; });
    work_posted_.wait(lock, [this] { return closing_ || next_ < count_; });
    was_brief = Clock::now() - idle_since < brief_wait;
  }
}

void WorkerPool::take_jobs(std::unique_lock<std::mutex>& lock, std::size_t worker) {
  while (next_ < count_) {
    const std::size_t number = next_++;
    std::exception_ptr failure;
    ++running_;
    lock.unlock();
    try {
      (*job_)(number, worker);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    --running_;
    if (failure) {
      failure_ = failure;
      next_ = count_;
    }
  }
}

}  // namespace mesquite
