#include "base/worker_pool.hpp"

#include <utility>

namespace mesquite {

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
  work_posted_.notify_all();
}

void WorkerPool::run(std::size_t count, const Job& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  next_ = 0;
  count_ = count;
  work_posted_.notify_all();
  take_jobs(lock, 0);
  work_done_.wait(lock, [this] { return running_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void WorkerPool::serve(std::size_t worker) {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    take_jobs(lock, worker);
    work_done_.notify_one();
    work_posted_.wait(lock, [this] { return closing_ || next_ < count_; });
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
