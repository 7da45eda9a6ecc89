#include "formats/doom/nodes/rebuild.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/core.h>

#include "base/worker_pool.hpp"
#include "formats/doom/map_blockmap.hpp"
#include "formats/doom/map_geometry.hpp"
#include "formats/doom/nodes/blockmap_builder.hpp"
#include "formats/doom/nodes/reject_builder.hpp"
#include "formats/doom/nodes/tree_builder.hpp"
#include "formats/doom/nodes/tree_writer.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::size_t max_reject_sectors = 20'000;  // The table is then 50 MB.

struct Job {
  MapLumps original;
  TreeLumps tree;
  Bytes reject;
  Bytes blockmap;
  RebuiltMap summary;
  std::vector<std::string> warnings;
};

// An earlier builder's vertices follow the last one that a line uses.
void drop_split_vertices(Map& map) {
  std::uint32_t last = 0;
  for (const Line& line : map.lines) last = std::max({last, line.from.index, line.to.index});
  map.vertices.resize(last + 1);
}

double share_rejected(const Bytes& reject, std::size_t sector_count) {
  std::size_t pairs = 0;
  for (const std::uint8_t byte : reject) pairs += std::popcount(byte);
  return static_cast<double>(pairs) / static_cast<double>(sector_count * sector_count);
}

void rebuild(Job& job, const RebuildOptions& options) {
  Map map = read_geometry(job.original);
  const auto warn = [&](std::string_view text) { job.warnings.push_back(fmt::format("{}: {}", map.where, text)); };
  drop_split_vertices(map);
  const std::size_t drawn_vertices = map.vertices.size();
  job.blockmap = write_blockmap(build_blockmap(map));
  build_tree(map);
  job.tree = write_tree(map, drawn_vertices);

  const std::size_t sectors = map.sectors.size();
  if (sectors <= max_reject_sectors) {
    job.reject = options.reject ? build_reject(map) : Bytes((sectors * sectors + 7) / 8);
  } else {
    warn(fmt::format("it has more than {} sectors, so its reject table is left empty.", max_reject_sectors));
  }
  if (map.lines.size() > max_extended_lines) warn("it has too many lines to store nodes for. Ports build their own.");
  if (job.blockmap.empty()) warn("its blockmap is too large to store. Limit-removing ports build their own.");

  const bool classic_blockmap = !job.blockmap.empty() && job.blockmap.size() / 2 <= max_classic_entries;
  job.summary = {.name = map.name,
                 .lines = map.lines.size(),
                 .segs = map.segs.size(),
                 .subsectors = map.subsectors.size(),
                 .nodes = map.nodes.size(),
                 .rejected = share_rejected(job.reject, sectors),
                 .classic = fits_classic_format(map) && classic_blockmap};
}

// In the order by which the original finds them. Any others, such as an editor's scripts, follow.
void append_map(std::vector<vfs::Lump>& lumps, const Job& job) {
  const auto kept = [&](Name8 name) { return *job.original.find(name); };
  const std::array<vfs::Lump, 10> parts{{kept("THINGS"),
                                         kept("LINEDEFS"),
                                         kept("SIDEDEFS"),
                                         {"VERTEXES", job.tree.vertices},
                                         {"SEGS", job.tree.segs},
                                         {"SSECTORS", job.tree.subsectors},
                                         {"NODES", job.tree.nodes},
                                         kept("SECTORS"),
                                         {"REJECT", job.reject},
                                         {"BLOCKMAP", job.blockmap}}};
  lumps.push_back(job.original.all().front());
  lumps.insert(lumps.end(), parts.begin(), parts.end());
  for (const vfs::Lump& lump : job.original.all().subspan(1))
    if (std::ranges::find(parts, lump.name, &vfs::Lump::name) == parts.end()) lumps.push_back(lump);
}

std::vector<Job> find_jobs(const vfs::Wad& wad, const Diagnostics& warn) {
  std::vector<Job> jobs;
  for (auto rest = wad.lumps(); !rest.empty(); rest = rest.subspan(1)) {
    if (!is_map_marker(rest)) continue;
    const MapLumps map(rest);
    if (map.format() == MapFormat::Doom) {
      jobs.push_back({.original = map});
    } else {
      warn(fmt::format("{}: it is a {} map, so it is left as it is.", map.where(),
                       map.format() == MapFormat::Udmf ? "UDMF" : "Hexen-format"));
    }
  }
  if (jobs.empty())
    throw DataError(wad.file().name, "it holds no map in Doom's format", "Give the WAD that a map editor saved.");
  return jobs;
}

// GL nodes follow their map. They would no longer match it, and ports that want them build their own.
const vfs::Lump* after_gl_nodes(const vfs::Lump* next, const vfs::Lump* end) {
  return std::find_if(next, end, [](const vfs::Lump& lump) { return !lump.name.text().starts_with("GL_"); });
}

// A directory may list the same bytes many times, and each would be written out.
void check_total_size(const vfs::Wad& wad) {
  std::size_t total = 0;
  for (const vfs::Lump& lump : wad.lumps()) total += lump.bytes.size();
  if (total <= max_file_size) return;
  throw DataError(wad.file().name, fmt::format("its lumps pass the limit of {} MiB in all", max_file_size >> 20),
                  "Put the maps in a WAD of their own.");
}

}  // namespace

RebuiltWad rebuild_nodes(const vfs::Wad& wad, const Diagnostics& warn, const RebuildOptions& options) {
  check_total_size(wad);
  std::vector<Job> jobs = find_jobs(wad, warn);
  WorkerPool(options.threads).run(jobs.size(), [&](std::size_t number, std::size_t) {
    rebuild(jobs[number], options);
  });

  RebuiltWad rebuilt;
  std::vector<vfs::Lump> lumps;
  const vfs::Lump* next = wad.lumps().data();
  const vfs::Lump* const end = next + wad.lumps().size();
  for (const Job& job : jobs) {
    const auto replaced = job.original.all();
    lumps.insert(lumps.end(), next, replaced.data());
    append_map(lumps, job);
    next = after_gl_nodes(replaced.data() + replaced.size(), end);
    rebuilt.maps.push_back(job.summary);
    for (const std::string& warning : job.warnings) warn(warning);
  }
  lumps.insert(lumps.end(), next, end);
  rebuilt.bytes = vfs::write_wad(lumps, wad.is_main());
  return rebuilt;
}

}  // namespace mesquite::formats::doom
