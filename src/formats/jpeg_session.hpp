// One use of libjpeg, whose errors become DataErrors. For src/formats alone.
#pragma once

#include <array>
#include <cstdio>
#include <string>
#include <type_traits>
#include <utility>

#include <jpeglib.h>

#include "base/error.hpp"

namespace mesquite::formats {

template <class Codec>
class JpegSession {
 public:
  explicit JpegSession(std::string name) : name_(std::move(name)) {
    codec.err = jpeg_std_error(&errors_);
    codec.client_data = &name_;
    errors_.error_exit = fail;
    // After a warning, such as of a file cut short, libjpeg would make up the rest of the picture.
    errors_.emit_message = [](j_common_ptr common, int level) {
      if (level < 0) fail(common);
    };
    if constexpr (std::is_same_v<Codec, jpeg_compress_struct>) {
      jpeg_create_compress(&codec);
    } else {
      jpeg_create_decompress(&codec);
    }
  }
  JpegSession(const JpegSession&) = delete;
  JpegSession& operator=(const JpegSession&) = delete;
  ~JpegSession() { jpeg_destroy(reinterpret_cast<j_common_ptr>(&codec)); }

  // Each scan of a progressive picture passes over the whole of it, and takes only a few bytes of the file.
  void limit_scans() {
    monitor_.progress_monitor = [](j_common_ptr common) {
      constexpr int most_scans = 100;
      if (reinterpret_cast<j_decompress_ptr>(common)->input_scan_number > most_scans) {
        throw DataError(*static_cast<const std::string*>(common->client_data), "it has more than 100 scans",
                        "Save it again.");
      }
    };
    codec.progress = &monitor_;
  }

  Codec codec{};

 private:
  [[noreturn]] static void fail(j_common_ptr common) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    common->err->format_message(common, message.data());
    throw DataError(*static_cast<const std::string*>(common->client_data),
                    std::string("its JPEG data cannot be used: ") + message.data(), "Get a fresh copy.");
  }

  std::string name_;
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr monitor_{};
};

}  // namespace mesquite::formats
