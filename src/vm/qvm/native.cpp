#include "vm/qvm/native.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdarg>
#include <string>
#include <system_error>
#include <tuple>

#include <dlfcn.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/error.hpp"
#include "vm/qvm/scoped_value.hpp"

namespace mesquite::vm::qvm {
namespace {

// A library's calls back carry no context, so this says whom it is calling.
thread_local SystemCalls* current_engine = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// Nothing says how many arguments were passed, so the last words are whatever lies on the caller's stack.
[[gnu::no_sanitize_address]] Word system_call(Word number, ...) {
  Call call;
  call.number = static_cast<int>(number);
  std::va_list arguments;
  va_start(arguments, number);
  for (std::size_t i = 0; i < max_call_arguments; ++i) call.words[i] = va_arg(arguments, Word);
  va_end(arguments);
  return current_engine != nullptr ? current_engine->answer(call) : 0;
}

// The loader knows a library by its path and its file, so a copy in a file without a name is new to it.
class PrivateLibrary {
 public:
  PrivateLibrary() = default;
  PrivateLibrary(const PrivateLibrary&) = delete;
  PrivateLibrary& operator=(const PrivateLibrary&) = delete;

  ~PrivateLibrary() {
    if (handle_ != nullptr) {
      dlclose(handle_);
      // One that refuses to be unloaded keeps its descriptor, or the next library with that number would be it again.
      if (dlopen(path().c_str(), RTLD_NOW | RTLD_NOLOAD) != nullptr) return;
    }
    if (descriptor_ >= 0) close(descriptor_);
  }

  void open(const File& library) {
    descriptor_ = memfd_create("module", MFD_CLOEXEC);
    for (ByteSpan rest = library.bytes; !rest.empty();) {
      const ssize_t count = descriptor_ < 0 ? -1 : write(descriptor_, rest.data(), rest.size());
      if (count <= 0)
        throw DataError(library.name, "it cannot be copied into memory: " + std::generic_category().message(errno),
                        "Run fewer games at once.");
      rest = rest.subspan(count);
    }
    handle_ = dlopen(path().c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle_ == nullptr)
      throw DataError(library.name, fmt::format("it cannot be loaded ({})", dlerror()),
                      "Get the library that was built for this system, or the mod's byte code.");
  }

  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(dlsym(handle_, name));
  }

 private:
  std::string path() const { return fmt::format("/proc/self/fd/{}", descriptor_); }

  int descriptor_ = -1;
  void* handle_ = nullptr;
};

class NativeModule final : public Module {
 public:
  explicit NativeModule(const File& file) {
    library_.open(file);
    main_ = library_.find<Main>("vmMain");
    auto* const connect = library_.find<void(Word(*)(Word, ...))>("dllEntry");
    if (main_ == nullptr || connect == nullptr)
      throw DataError(file.name, "it lacks vmMain or dllEntry", "Use a library that is a Quake III module.");
    connect(system_call);
  }

  Word call(SystemCalls& engine, int entry, std::span<const std::int32_t> arguments) override {
    if (nesting_ == max_nesting) throw GameFault("the module is entered from its own system calls too many times");
    std::array<int, 1 + max_entry_arguments> words{entry};
    std::copy_n(arguments.begin(), std::min(arguments.size(), max_entry_arguments), words.begin() + 1);
    const ScopedValue caller(current_engine, &engine);
    const ScopedValue nesting(nesting_, nesting_ + 1);
    return std::apply(main_, words);
  }

  Memory memory() override { return {}; }

 private:
  using Main = Word(int, int, int, int, int, int, int, int, int, int, int, int, int);

  PrivateLibrary library_;
  Main* main_ = nullptr;
  int nesting_ = 0;
};

}  // namespace

std::unique_ptr<Module> load_native(const File& library) { return std::make_unique<NativeModule>(library); }

}  // namespace mesquite::vm::qvm
