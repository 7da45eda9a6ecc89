// A value made on first use, from any thread. It keeps start-up short while its owner stays immutable.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace mesquite {

template <class Value>
class Lazy {
 public:
  // If `make` throws, the next call tries again.
  const Value& get(auto&& make) const {
    if (!ready_.load(std::memory_order_acquire)) [[unlikely]] {
      const std::scoped_lock lock(mutex_);
      if (!value_) value_.emplace(make());
      ready_.store(true, std::memory_order_release);
    }
    return *value_;
  }

 private:
  mutable std::atomic<bool> ready_ = false;
  mutable std::optional<Value> value_;
  mutable std::mutex mutex_;
};

}  // namespace mesquite
