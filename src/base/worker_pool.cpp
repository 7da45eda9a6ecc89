#include "base/worker_pool.hpp"

#include <algorithm>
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

void WorkerPool::run(std::size_t count, std::size_t parts, const Job& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  parts_.clear();
  for (std::size_t part = 0; part < parts; ++part) parts_.push_back({count * part / parts, count * (part + 1) / parts});
  waiting_ = count;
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
    work_posted_.wait(lock, [this] { return closing_ || waiting_ != 0; });
    was_brief = Clock::now() - idle_since < brief_wait;
  }
}

// A part's owner works from one end and helpers from the other. Neighbours work towards each other.
std::size_t WorkerPool::take_number(std::size_t worker) {
  const std::size_t own = worker % parts_.size();
  const auto left_in = [](const Part& part) { return part.end - part.first; };
  const std::size_t chosen =
      left_in(parts_[own]) != 0 ? own : std::ranges::max_element(parts_, {}, left_in) - parts_.begin();
  --waiting_;
  return (chosen % 2 == 0) == (chosen == own) ? parts_[chosen].first++ : --parts_[chosen].end;
}

void WorkerPool::take_jobs(std::unique_lock<std::mutex>& lock, std::size_t worker) {
  while (waiting_ != 0) {
    const std::size_t number = take_number(worker);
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
      waiting_ = 0;
    }
  }
}

}  // namespace mesquite
