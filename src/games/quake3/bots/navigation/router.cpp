#include "games/quake3/bots/navigation/router.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace mesquite::games::quake3::bots {
namespace {

constexpr int longest_time = 0xffff;
// Games use a dozen sets of flags at most.
constexpr std::size_t max_table_sets = 32;
// A search looks at each area again whenever a better way from it turns up: a few times, in real maps.
constexpr std::size_t max_average_visits = 64;

// A known time of zero is none, and wraps round to the longest.
bool improves(int time, std::uint16_t known) { return time <= static_cast<std::uint16_t>(known - 1); }

// First come, first served, and nothing waits twice.
class WaitingLine {
 public:
  // One slot more than can wait, so that a number can be written before it is known to be wanted.
  explicit WaitingLine(std::size_t count) : is_waiting_(count), ring_(std::bit_ceil(count + 1)) {}

  void add(std::uint32_t number) {
    ring_[added_ & (ring_.size() - 1)] = static_cast<std::uint16_t>(number);
    added_ += 1 - is_waiting_[number];
    is_waiting_[number] = 1;
  }
  bool has_more() const { return served_ < std::min(added_, is_waiting_.size() * max_average_visits); }
  std::uint32_t next() {
    const std::uint32_t number = ring_[served_++ & (ring_.size() - 1)];
    is_waiting_[number] = 0;
    return number;
  }

 private:
  std::vector<std::uint16_t> is_waiting_;
  std::vector<std::uint16_t> ring_;
  std::size_t added_ = 0;
  std::size_t served_ = 0;
};

}  // namespace

int crossing_time(const Area& area, Vec3 from, Vec3 to) {
  // Hundredths of a second for each unit of distance.
  const float pace = (area.postures & posture::standing) == 0 ? 1.3F : (area.flags & Area::Liquid) != 0 ? 1 : 0.33F;
  return std::clamp(truncated(length(from - to) * pace), 1, longest_time);
}

Router::Router(const Areas& areas, std::size_t max_kept_size)
    : portal_crossing_times_(areas.map().portals.size()), max_kept_size_(max_kept_size) {
  seat_areas(areas.map());
  link_stops(areas);
}

void Router::seat_areas(const AreaMap& map) {
  cluster_starts_.push_back(0);
  for (const auto& cluster : map.clusters) cluster_starts_.push_back(cluster_starts_.back() + cluster.routed_areas);
  stops_.resize(cluster_starts_.back());
  seats_.resize(map.areas.size());

  for (std::size_t number = 1; number < map.areas.size(); ++number) {
    const auto sit = [&](int side, std::uint32_t cluster, std::uint32_t place) {
      if (place >= map.clusters[cluster].routed_areas || stops_[cluster_starts_[cluster] + place].area != 0) return;
      seats_[number][side] = {static_cast<std::uint16_t>(cluster), static_cast<std::uint16_t>(place)};
      stops_[number_of(seats_[number][side])].area = static_cast<int>(number);
    };
    const Area& area = map.areas[number];
    if (area.cluster >= 0) {
      sit(0, area.cluster, area.place_in_cluster);
    } else {
      const auto& portal = map.portals[-area.cluster];
      for (const int side : {0, 1}) sit(side, portal.clusters[side], portal.places[side]);
    }
  }
}

void Router::link_stops(const Areas& areas) {
  std::vector<std::vector<Arrival>> arrivals(stops_.size());
  std::vector<std::vector<const Passage*>> entries(stops_.size());
  // Ties go to the passage that is met first, so this order settles which of two equal ways a bot takes.
  for (int from = areas.count() - 1; from > 0; --from) {
    for (std::uint32_t exit = areas[from].passages.count; exit-- > 0;) {
      const Passage& passage = areas.map().passages[areas[from].passages.first + exit];
      const TravelFlags needs = flags_to_take(passage) | flags_to_enter(areas.map().areas[passage.to]);
      flags_in_use_ |= needs;
      for (const Seat to : seats_[passage.to]) {
        const std::optional<Seat> origin = seat_in(to.cluster, from);
        if (!origin) continue;
        arrivals[number_of(to)].push_back({needs, origin->place, static_cast<std::uint8_t>(exit)});
        entries[number_of(to)].push_back(&passage);
      }
    }
  }
  for (std::size_t i = 0; i < stops_.size(); ++i) {
    stops_[i].arrivals = {static_cast<std::uint32_t>(arrivals_.size()), static_cast<std::uint32_t>(arrivals[i].size())};
    arrivals_.insert(arrivals_.end(), arrivals[i].begin(), arrivals[i].end());
    time_legs(areas, stops_[i], entries[i]);
  }
}

void Router::time_legs(const Areas& areas, Stop& stop, std::span<const Passage* const> entries) {
  const Area& area = areas[stop.area];
  stop.first_time = static_cast<std::uint32_t>(leg_times_.size());
  for (const Passage* const entry : entries) leg_times_.push_back(entry->time);
  int longest = 0;
  for (const Passage& exit : area.passages.of(areas.map().passages)) {
    for (const Passage* const entry : entries) {
      const int crossing = crossing_time(area, entry->end, exit.start);
      longest = std::max(longest, crossing);
      leg_times_.push_back(static_cast<std::uint16_t>(std::min(entry->time + crossing, longest_time)));
    }
  }
  if (area.cluster < 0)
    portal_crossing_times_[-area.cluster] = std::max(portal_crossing_times_[-area.cluster], longest);
}

std::optional<Router::Seat> Router::seat_in(std::uint16_t cluster, std::uint32_t area) const {
  for (const Seat seat : seats_[area]) {
    if (seat.cluster == cluster && cluster != 0) return seat;
  }
  return std::nullopt;
}

int Router::seat_of(int area) const {
  return static_cast<std::size_t>(area) < seats_.size() ? static_cast<int>(number_of(seats_[area][0])) : 0;
}

Route Router::route(const Areas& areas, int from, std::optional<Vec3> origin, int goal, TravelFlags flags) {
  if (from == goal) return {.time = 1};
  if (!areas.has_exits(from) || !areas.has_exits(goal)) return {};
  if (areas.holds(from, Area::DoNotEnter) || areas.holds(goal, Area::DoNotEnter)) flags |= travel_by::do_not_enter;
  Tables& tables = tables_for(flags & flags_in_use_);
  const Area& start = areas[from];

  const auto route_by = [&](Seat here, Seat there, int time_after) {
    const Step step = steps_to(areas, tables, there)[here.place];
    if (step.time == 0) return Route();
    const int passage = static_cast<int>(start.passages.first + step.exit);
    const int approach = origin ? crossing_time(start, *origin, areas.passage(passage).start) : 0;
    return Route{approach + step.time + time_after, passage};
  };

  // A way that stays within the cluster is taken even if one that leaves it would be quicker.
  if (start.cluster > 0 || areas[goal].cluster > 0) {
    for (const Seat here : seats_[from]) {
      const std::optional<Seat> there = seat_in(here.cluster, goal);
      if (const Route direct = there ? route_by(here, *there, 0) : Route(); direct.time != 0) return direct;
    }
  }

  const std::vector<std::uint16_t>& portal_times = portal_times_to(areas, tables, goal);
  if (start.cluster < 0) return {.time = portal_times[-start.cluster]};
  const Seat here = seats_[from][0];
  Route best;
  for (const std::uint32_t portal : areas.map().clusters[here.cluster].portals.of(areas.map().cluster_portals)) {
    const std::optional<Seat> there = seat_in(here.cluster, areas.map().portals[portal].area);
    if (portal_times[portal] == 0 || !there) continue;
    const Route other = route_by(here, *there, portal_crossing_times_[portal] + portal_times[portal]);
    if (other.time != 0 && improves(other.time, static_cast<std::uint16_t>(best.time))) best = other;
  }
  return best;
}

Router::Tables& Router::tables_for(TravelFlags flags) {
  auto found = std::ranges::find(tables_, flags, &Tables::flags);
  if (kept_size_ > max_kept_size_ || (found == tables_.end() && tables_.size() == max_table_sets)) {
    tables_.clear();
    kept_size_ = 0;
    found = tables_.end();
  }
  if (found != tables_.end()) return *found;
  Tables& tables = tables_.emplace_back();
  tables.flags = flags;
  tables.steps.resize(stops_.size());
  tables.portal_times.resize(seats_.size());
  kept_size_ += (stops_.size() + seats_.size()) * sizeof(std::vector<Step>);
  return tables;
}

void Router::forget_routes_through(int area) {
  const auto forget = [&]<class Entry>(std::vector<Entry>& row) {
    kept_size_ -= row.size() * sizeof(Entry);
    row = std::vector<Entry>();
  };
  for (Tables& tables : tables_) {
    std::ranges::for_each(tables.portal_times, forget);
    for (const Seat seat : seats_[area]) {
      for (std::size_t i = cluster_starts_[seat.cluster]; i < cluster_starts_[seat.cluster + 1]; ++i)
        forget(tables.steps[i]);
    }
  }
}

const std::vector<Router::Step>& Router::steps_to(const Areas& areas, Tables& tables, Seat goal) {
  std::vector<Step>& steps = tables.steps[number_of(goal)];
  if (steps.empty()) [[unlikely]] {
    steps = search_cluster(areas, goal, tables.flags);
    kept_size_ += steps.size() * sizeof(Step);
  }
  return steps;
}

// Backwards from the goal. Each area keeps only its best exit, although the time to cross it depends on where it is
// entered, so a route can be a little slower than the best. Items' weights are tuned to these times.
std::vector<Router::Step> Router::search_cluster(const Areas& areas, Seat goal, TravelFlags flags) const {
  const std::size_t first = cluster_starts_[goal.cluster];
  std::vector<Step> steps(cluster_starts_[goal.cluster + 1] - first);
  WaitingLine line(steps.size());
  steps[goal.place].time = 1;
  line.add(goal.place);
  while (line.has_more()) {
    const std::uint32_t place = line.next();
    const Stop& stop = stops_[first + place];
    if (!areas.is_enabled(stop.area)) continue;
    const int time_after = steps[place].time;
    const std::size_t row = place == goal.place ? 0 : steps[place].exit + 1;
    const std::uint16_t* leg_time = leg_times_.data() + stop.first_time + row * stop.arrivals.count;
    for (const Arrival& arrival : stop.arrivals.of(arrivals_)) {
      const int time = time_after + *leg_time++;
      if (!improves(time, steps[arrival.from].time) || (arrival.needs & ~flags) != 0) continue;
      steps[arrival.from] = {static_cast<std::uint16_t>(time), arrival.exit};
      line.add(arrival.from);
    }
  }
  return steps;
}

const std::vector<std::uint16_t>& Router::portal_times_to(const Areas& areas, Tables& tables, int goal) {
  std::vector<std::uint16_t>& times = tables.portal_times[goal];
  if (times.empty()) [[unlikely]] {
    times = search_portals(areas, tables, goal);
    kept_size_ += times.size() * sizeof(std::uint16_t);
  }
  return times;
}

std::vector<std::uint16_t> Router::search_portals(const Areas& areas, Tables& tables, int goal) {
  const AreaMap& map = areas.map();
  std::vector<std::uint16_t> times(map.portals.size());
  std::vector<Seat> far_sides(times.size());
  WaitingLine line(times.size());

  const auto spread_from = [&](Seat source, int time_after) {
    if (source.cluster == 0) return;
    const std::vector<Step>& steps = steps_to(areas, tables, source);
    for (const std::uint32_t portal : map.clusters[source.cluster].portals.of(map.cluster_portals)) {
      const std::array<Seat, 2>& sides = seats_[map.portals[portal].area];
      const int near = sides[0].cluster == source.cluster ? 0 : 1;
      if (sides[near].cluster != source.cluster || sides[near].place == source.place) continue;
      const int time = steps[sides[near].place].time;
      if (time == 0 || !improves(time + time_after, times[portal])) continue;
      times[portal] = static_cast<std::uint16_t>(time + time_after);
      far_sides[portal] = sides[1 - near];
      line.add(portal);
    }
  };

  if (areas[goal].cluster < 0) times[-areas[goal].cluster] = 1;
  for (const Seat seat : seats_[goal]) spread_from(seat, 1);
  while (line.has_more()) {
    const std::uint32_t portal = line.next();
    spread_from(far_sides[portal], times[portal] + portal_crossing_times_[portal]);
  }
  return times;
}

}  // namespace mesquite::games::quake3::bots
