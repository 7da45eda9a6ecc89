// The quickest ways between areas. Times within a cluster are worked out for one goal at a time and kept, as are the
// times from every portal to a goal; a route that leaves its cluster is the best sum of one of each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/quake3/bots/navigation/areas.hpp"
#include "games/quake3/bots/navigation/travel_flags.hpp"

namespace mesquite::games::quake3::bots {

// Past this, all that was kept is forgotten before the next question. Answers never depend on what is kept.
inline constexpr std::size_t max_kept_routes_size = 32 << 20;

struct Route {
  int time = 0;     // In hundredths of a second. Zero if there is no way, or if it takes over 65535.
  int passage = 0;  // The first to take. Zero in the goal's own area, and on some routes that start in a portal.
};

// To go between two points of one area.
int crossing_time(const Area& area, Vec3 from, Vec3 to);

// Every call must be given the areas that it was made from.
class Router {
 public:
  explicit Router(const Areas& areas, std::size_t max_kept_size = max_kept_routes_size);

  // Without an origin, crossing the first area is left out.
  Route route(const Areas& areas, int from, std::optional<Vec3> origin, int goal, TravelFlags flags);
  // After that area has been enabled or disabled.
  void forget_routes_through(int area);

  std::size_t kept_size() const { return kept_size_; }
  // The areas that take part in routes are numbered cluster by cluster. A portal has two such numbers.
  int seat_count() const { return static_cast<int>(stops_.size()); }
  int seat_of(int area) const;

 private:
  // An area's place in a cluster. Cluster 0 is none.
  struct Seat {
    std::uint16_t cluster = 0;
    std::uint16_t place = 0;
  };
  // A passage, seen from the area that it enters.
  struct Arrival {
    TravelFlags needs = 0;
    std::uint16_t from = 0;  // A place in the same cluster.
    std::uint8_t exit = 0;   // Which of that area's passages it is.
  };
  struct Stop {
    int area = 0;
    formats::quake3::Range arrivals;
    std::uint32_t first_time = 0;  // In `leg_times_`.
  };
  // How to go on from one area.
  struct Step {
    std::uint16_t time = 0;
    std::uint8_t exit = 0;
  };
  // What is kept for one set of travel flags. A row is empty until it is needed.
  struct Tables {
    TravelFlags flags = 0;
    std::vector<std::vector<Step>> steps;                  // By the goal's seat, and then by place.
    std::vector<std::vector<std::uint16_t>> portal_times;  // By the goal's area, and then by portal.
  };

  void seat_areas(const AreaMap& map);
  void link_stops(const Areas& areas);
  void time_legs(const Areas& areas, Stop& stop, std::span<const Passage* const> entries);
  std::size_t number_of(Seat seat) const { return cluster_starts_[seat.cluster] + seat.place; }
  std::optional<Seat> seat_in(std::uint16_t cluster, std::uint32_t area) const;

  Tables& tables_for(TravelFlags flags);
  const std::vector<Step>& steps_to(const Areas& areas, Tables& tables, Seat goal);
  std::vector<Step> search_cluster(const Areas& areas, Seat goal, TravelFlags flags) const;
  const std::vector<std::uint16_t>& portal_times_to(const Areas& areas, Tables& tables, int goal);
  std::vector<std::uint16_t> search_portals(const Areas& areas, Tables& tables, int goal);

  std::vector<std::array<Seat, 2>> seats_;   // By area.
  std::vector<std::size_t> cluster_starts_;  // In `stops_`, with one more for the end.
  std::vector<Stop> stops_;
  std::vector<Arrival> arrivals_;
  // For each stop, the time that each arrival takes, and then the same with crossing to each exit in turn.
  std::vector<std::uint16_t> leg_times_;
  std::vector<int> portal_crossing_times_;  // The longest, since the way through is not known in advance.
  TravelFlags flags_in_use_ = 0;

  std::vector<Tables> tables_;
  std::size_t kept_size_ = 0;
  std::size_t max_kept_size_;
};

}  // namespace mesquite::games::quake3::bots
