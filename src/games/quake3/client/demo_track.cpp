#include "games/quake3/client/demo_track.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "games/quake3/client/recorded_game.hpp"

namespace mesquite::games::quake3 {

DemoTrack::DemoTrack(File file) : start_(std::move(file)), reader_(start_) {}

bool DemoTrack::read_message() {
  const std::optional<News> news = reader_.read_message();
  if (news && news->has_snapshot) ++snapshots_read_;
  return news.has_value();
}

void DemoTrack::survey() {
  DemoReader reader = start_;
  bool is_first = true;
  try {
    for (std::optional<std::int32_t> last; times_.size() < max_demo_snapshots && reader.read_snapshot();) {
      const ReceivedSnapshot& snapshot = *reader.state().latest_snapshot();
      const std::int32_t gap = lead_of(snapshot.server_time, last.value_or(snapshot.server_time));
      if (!std::exchange(is_first, false)) times_.push_back(times_.back() + std::clamp(gap, 0, longest_demo_gap));
      // Those from before the player has entered are never shown, and so take no time.
      last = (snapshot.flags & Snapshot::NotActive) == 0 ? std::optional(snapshot.server_time) : std::nullopt;
    }
  } catch (const GameFault&) {
    return;  // Playing reports it, on getting there.
  }
}

std::int64_t DemoTrack::time() const { return times_[std::clamp<std::size_t>(snapshots_read_, 1, times_.size()) - 1]; }

void DemoTrack::wind_to(std::int64_t time) {
  const std::size_t wanted = std::max<std::ptrdiff_t>(std::ranges::upper_bound(times_, time) - times_.begin(), 1);
  if (wanted < snapshots_read_) {
    reader_ = start_;
    snapshots_read_ = 0;
  }
  while (snapshots_read_ < wanted && reader_.read_snapshot()) ++snapshots_read_;
}

}  // namespace mesquite::games::quake3
