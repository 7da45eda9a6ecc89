#include "study/files/export/output_folder.hpp"

#include <cerrno>
#include <random>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace mesquite::study {
namespace {

constexpr int as_folder = O_RDONLY | O_DIRECTORY | O_CLOEXEC;

}  // namespace

OutputFolder::OutputFolder(std::filesystem::path path, const std::filesystem::path* input)
    : path_(std::move(path)), drafts_(std::random_device()()) {
  std::error_code error;
  std::filesystem::create_directories(path_, error);
  folder_ = Descriptor(open(path_.c_str(), as_folder));
  if (!folder_) {
    if (error) errno = error.value();
    fail({});
  }
  if (struct stat status{}; input != nullptr && stat(input->c_str(), &status) == 0) input_ = status;
}

void OutputFolder::fail(std::string_view name) const {
  const int code = errno;
  const std::string where = name.empty() ? path_ : path_ / name;
  if (code == ELOOP || code == ENOTDIR)
    throw WriteFailure(where, "a link or a file stands where a folder must be", "Remove it, or name another folder.");
  throw WriteFailure(where, "it cannot be written: " + std::generic_category().message(code),
                     "Check the folder's permissions and free space.");
}

void OutputFolder::write(std::string_view name, ByteSpan bytes) {
  Descriptor inner;
  int folder = folder_.number();
  std::size_t start = 0;
  for (std::size_t end = name.find('/'); end != std::string_view::npos; start = end + 1, end = name.find('/', start)) {
    const std::string part(name.substr(start, end - start));
    if (mkdirat(folder, part.c_str(), 0777) != 0 && errno != EEXIST) fail(name.substr(0, end));
    folder = openat(folder, part.c_str(), as_folder | O_NOFOLLOW);
    if (folder < 0) fail(name.substr(0, end));
    inner = Descriptor(folder);
  }

  const std::string last(name.substr(start));
  if (struct stat old{}; input_ && fstatat(folder, last.c_str(), &old, AT_SYMLINK_NOFOLLOW) == 0 &&
                         old.st_dev == input_->st_dev && old.st_ino == input_->st_ino) {
    throw WriteFailure((path_ / name).native(), "it is the file that is being extracted", "Name another folder.");
  }
  // Renaming replaces a link of that name, where opening would follow it.
  const std::string draft = fmt::format(".mesquite-{:08x}.part", ++drafts_);
  const Descriptor file(openat(folder, draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) fail(name);
  if (file.write_all(bytes) && renameat(folder, draft.c_str(), folder, last.c_str()) == 0) return;
  const int cause = errno;
  unlinkat(folder, draft.c_str(), 0);
  errno = cause;
  fail(name);
}

}  // namespace mesquite::study
