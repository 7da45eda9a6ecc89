// `demo verify`: many demos at once, where a bad one costs only its own verdict.
#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/verify_report.hpp"
#include "apps/cli/loading.hpp"
#include "base/worker_pool.hpp"

namespace mesquite::cli {
namespace {

// The game and mods that some demos have in common. They are loaded for the first of them and freed after the last, so
// an archive of runs on a thousand mods needs the memory of a few.
class SharedContent {
 public:
  SharedContent(catalog::Request request, Diagnostics warn) : request_(std::move(request)), warn_(std::move(warn)) {}

  // Throws the same DataError every time.
  const catalog::Opened& open() {
    const std::scoped_lock lock(mutex_);
    try {
      if (!opened_.content && !failure_) opened_ = catalog::open(request_, warn_);
    } catch (const DataError&) {
      failure_ = std::current_exception();
    }
    if (failure_) std::rethrow_exception(failure_);
    return opened_;
  }

 private:
  catalog::Request request_;
  Diagnostics warn_;
  std::mutex mutex_;
  catalog::Opened opened_;
  std::exception_ptr failure_;
};

struct Entry {
  File file;  // Only its name, if either of the next two is set.
  std::optional<std::string> builtin;
  std::string error;
  std::shared_ptr<SharedContent> content;
  std::size_t group = 0;
};

std::vector<Entry> gather(const std::vector<std::string>& words) {
  std::vector<Entry> entries;
  for (const std::string& word : words) {
    const Diagnostics add_error = [&](const std::string& error) {
      entries.push_back({.file = {.name = word}, .error = error});
    };
    try {
      if (std::optional<std::string> builtin = resolve_builtin_demo(word)) {
        entries.push_back({.file = {.name = word}, .builtin = std::move(builtin)});
      } else {
        for (File& file : catalog::gather_demos(word, add_error)) entries.push_back({std::move(file)});
      }
    } catch (const DataError& error) {
      add_error(error.what());
    }
  }
  return entries;
}

void share_out_content(std::vector<Entry>& entries, const catalog::Request& request, const Diagnostics& warn) {
  std::vector<std::shared_ptr<SharedContent>> groups;
  catalog::Request batch = request;
  std::vector<Entry*> in_batch;
  for (Entry& entry : entries) {
    if (entry.builtin) {
      if (groups.empty()) groups.push_back(std::make_shared<SharedContent>(request, warn));
      entry.content = groups.front();
    } else if (entry.error.empty()) {
      batch.demos.push_back(entry.file);
      in_batch.push_back(&entry);
    }
  }

  using Members = std::vector<std::size_t>;
  for (const Members& members : in_batch.empty() ? std::vector<Members>() : catalog::group_demos(batch)) {
    catalog::Request part = request;
    for (const std::size_t member : members) part.demos.push_back(batch.demos[member]);
    groups.push_back(std::make_shared<SharedContent>(std::move(part), warn));
    for (const std::size_t member : members) {
      in_batch[member]->content = groups.back();
      in_batch[member]->group = groups.size() - 1;
    }
  }
  // A failure that every demo would share is told once.
  if (groups.size() == 1) groups.front()->open();
}

std::vector<Entry> load(const Arguments& arguments, Console& console) {
  if (arguments.demos.empty() && arguments.files.empty()) refuse_no_demo();
  const catalog::Request request = make_request(arguments, console);
  std::vector<Entry> entries = gather(arguments.demos);
  share_out_content(entries, request, console.warnings());
  if (entries.empty()) {
    // In "-file castle.wad run.lmp", the demo arrives among the mods.
    const auto content = std::make_shared<SharedContent>(request, console.warnings());
    for (const File& file : content->open().demos) entries.push_back({.file = file, .content = content});
  }
  if (entries.empty()) refuse_no_demo();
  return entries;
}

DemoOutcome verify(const Entry& entry, const Arguments& arguments, const host::ReferenceTrace* reference) {
  DemoOutcome outcome{.error = entry.error};
  if (!entry.content) return outcome;
  try {
    const game::Content& content = *entry.content->open().content;
    const game::Demo demo =
        read_demo(content, entry.builtin ? content.builtin_demo(*entry.builtin) : entry.file, arguments);
    outcome.game_id = content.identity().id;
    outcome.notes = notes_on(content, demo, arguments);
    outcome.verdict = host::judge_demo(content, demo, entry.file.name, reference);
  } catch (const DataError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

}  // namespace

Status verify_demos(const Arguments& arguments, Console& console) {
  mention_unused_options(arguments, console);
  std::optional<host::ReferenceTrace> reference;
  if (!arguments.verify.against.empty()) reference.emplace(read_file(arguments.verify.against, host::max_trace_size));
  std::vector<Entry> entries = load(arguments, console);

  std::vector<std::string> names;
  std::vector<std::size_t> order;
  for (const Entry& entry : entries) {
    order.push_back(names.size());
    names.push_back(entry.file.name);
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t number) { return entries[number].group; });
  VerifyReport report(std::move(names), arguments, console);

  const std::size_t threads = arguments.threads != 0 ? arguments.threads : std::thread::hardware_concurrency();
  WorkerPool(std::min(threads, entries.size())).run(entries.size(), [&](std::size_t turn, std::size_t /*worker*/) {
    const Entry entry = std::move(entries[order[turn]]);
    report.add(order[turn], verify(entry, arguments, reference ? &*reference : nullptr));
  });
  return report.finish();
}

}  // namespace mesquite::cli
