#include "study/files/export/extraction.hpp"

#include <algorithm>
#include <atomic>
#include <ranges>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "base/worker_pool.hpp"
#include "study/files/export/conversion.hpp"
#include "study/files/export/file_names.hpp"
#include "study/files/export/output_folder.hpp"
#include "study/files/selection.hpp"

namespace mesquite::study {
namespace {

bool is_lump(const Entry& entry) {
  const Format around = entry.holder() != nullptr ? entry.holder()->format() : Format::Folder;
  return around == Format::Wad || around == Format::Wad2 || around == Format::DoomMap || around == Format::Textures;
}

// Whether its name is a file's, and so may end in an extension.
bool is_named_as_file(const Entry& entry) {
  const Format around = entry.holder() != nullptr ? entry.holder()->format() : Format::Folder;
  return around == Format::Folder || around == Format::Zip || around == Format::Pak || around == Format::Xz;
}

// For an entry that is not named as a file, and whose bytes are kept.
std::string_view extension_for_bytes(const Entry& entry, bool is_raw) {
  using enum Format;
  if (entry.format() == DoomMap) return ".wad";
  if (is_raw) return is_lump(entry) ? ".lmp" : "";
  switch (entry.format()) {
    case Png: return ".png";
    case Jpeg: return ".jpg";
    case Wav: return ".wav";
    case Ogg: return ".ogg";
    case Flac: return ".flac";
    case Mp3: return ".mp3";
    case Midi: return ".mid";
    case Dehacked: return ".deh";
    case Acs: return ".o";
    case WolfDemo: return ".dem";
    case Text:
    case Entities:
    case MapInfo:
    case SoundInfo:
    case SoundSequences:
    case Animations: return ".txt";
    default: return ".lmp";
  }
}

// Of the file on disk that it is, or lies in.
const std::filesystem::path* path_around(const Entry& entry) {
  return entry.holder() != nullptr && entry.path() == nullptr ? path_around(*entry.holder()) : entry.path();
}

struct Job {
  Entry entry;
  std::string name;  // Within what is being extracted.
  Conversion conversion;
  std::string folders;
  std::string stem;
  std::string own_extension;
  // Where it goes.
  std::string file;
  std::string folder;
  // How it went.
  std::vector<std::string> written;
  std::string failure;
};

class Extractor {
 public:
  Extractor(const Entry& root, const Extraction& how, std::size_t limit, Surroundings& surroundings)
      : how_(how),
        limit_(limit),
        output_(how.folder, path_around(root)),
        materials_(surroundings),
        pool_(how.threads) {}

  // `base` is empty, or ends in a slash.
  void extract_all(const Entry& root, std::span<const Entry> entries, const std::string& base) {
    FileNames names;
    std::vector<Job> jobs = plan(root, entries, names);
    pool_.run(jobs.size(), [&](std::size_t number, std::size_t) { run(jobs[number], base); });
    for (Job& job : jobs) {
      for (const std::string& file : job.written) how_.on_written(job.entry, how_.folder / file);
      if (job.failure.empty() && job.conversion.has_folder && has_entries(job.entry.format())) enter(job, base);
      if (!job.failure.empty()) keep_bytes(job, base, names);
    }
  }

 private:
  Job make_job(const Entry& root, const Entry& entry) const {
    Job job{.entry = entry, .name = path_within(root, entry), .conversion = {""}};
    if (entry.holder() != nullptr && entry.holder()->format() == Format::Pak) std::ranges::replace(job.name, '\\', '/');
    const std::string last = job.name.substr(job.name.rfind('/') + 1);
    const std::size_t dot = is_named_as_file(entry) ? last.rfind('.') : std::string::npos;
    constexpr std::size_t longest_extension = 12;
    const bool has_extension = dot < last.size() - 1 && last.size() - dot <= longest_extension && dot != 0;
    job.stem = safe_file_name(has_extension ? last.substr(0, dot) : last);
    if (has_extension) job.own_extension = safe_file_name(last.substr(dot));
    try {
      if (!is_named_as_file(entry)) job.own_extension = extension_for_bytes(entry, how_.is_raw);
      if (!how_.is_raw) job.conversion = conversion_of(entry);
    } catch (const DataError& error) {
      job.failure = error.what();
    }
    return job;
  }

  // Real folders keep their names before anything else, then files that are not converted. Of two entries of one name
  // the later keeps it, since a game would use that one.
  std::vector<Job> plan(const Entry& root, std::span<const Entry> entries, FileNames& names) const {
    std::vector<Job> jobs;
    jobs.reserve(entries.size());
    for (const Entry& entry : entries) {
      Job& job = jobs.emplace_back(make_job(root, entry));
      job.folders = names.claim_folders(job.name);
    }
    for (Job& job : std::views::reverse(jobs)) {
      if (job.conversion.extension == "" && job.failure.empty())
        job.file = names.claim(job.folders, job.stem, job.own_extension);
    }
    for (Job& job : std::views::reverse(jobs)) {
      const std::string_view extension = job.conversion.extension.value_or("");
      if (!extension.empty()) job.file = names.claim(job.folders, job.stem, extension);
      if (!job.conversion.has_folder) continue;
      // Quake has both gfx.wad and a folder gfx.
      const bool keeps_extension = is_named_as_file(job.entry) && names.is_taken(job.folders + job.stem);
      job.folder = names.claim(job.folders, job.stem, keeps_extension ? job.own_extension : "") + '/';
    }
    return jobs;
  }

  void write_file(const std::string& path, ByteSpan bytes) {
    bytes_written_ += bytes.size();
    if (bytes_written_ > limit_) {
      throw WriteFailure(how_.folder.native(),
                         fmt::format("what is extracted comes to more than the limit of {} bytes", limit_),
                         "Name fewer entries at a time, or use --raw.");
    }
    output_.write(path, bytes);
  }

  void run(Job& job, const std::string& base) {
    if (!job.failure.empty()) return;
    const Sink write = [&](const std::string& name, ByteSpan bytes) {
      const std::string path = base + (name.empty() ? job.file : job.folder + name);
      write_file(path, bytes);
      job.written.push_back(path);
    };
    try {
      if (how_.is_raw) return write({}, job.entry.read().bytes);
      convert(job.entry, materials_, write);
    } catch (const WriteFailure&) {
      throw;
    } catch (const DataError& error) {
      job.failure = error.what();
    }
  }

  void enter(Job& job, const std::string& base) {
    const std::vector<Entry> entries =
        or_warning([&](const std::string& error) { job.failure = error; }, [&] { return job.entry.entries(); });
    extract_all(job.entry, entries, base + job.folder);
  }

  void keep_bytes(const Job& job, const std::string& base, FileNames& names) {
    how_.on_failure(job.failure);
    const auto file = or_warning(ignore_warning, [&] { return std::optional(job.entry.read()); });
    if (!file) return;
    const std::string path = base + names.claim(job.folders, job.stem, job.own_extension);
    write_file(path, file->bytes);
    how_.on_written(job.entry, how_.folder / path);
  }

  const Extraction& how_;
  std::size_t limit_;
  std::atomic<std::size_t> bytes_written_ = 0;
  OutputFolder output_;
  Materials materials_;
  WorkerPool pool_;
};

}  // namespace

void extract(const Entry& root, std::span<const Entry> entries, const Extraction& how, Surroundings& surroundings) {
  std::size_t input_size = root.size();
  if (root.format() == Format::Folder) {
    for (const Entry& entry : entries) input_size += entry.size();
  }
  Extractor(root, how, std::max(how.output_limit, input_size * max_expansion), surroundings)
      .extract_all(root, entries, {});
}

}  // namespace mesquite::study
