#include "pdn/encoding.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <system_error>

#include <boost/algorithm/string/erase.hpp>
#include <iconv.h>
#include <utf8proc.h>

namespace livingboard::pdn {
namespace {

/// Makes UTF-8 of one encoding. Each unit that means nothing there becomes `stand_in`.
class Decoder {
 public:
  Decoder(const char* encoding, std::size_t unit_bytes, std::string_view stand_in)
      : converter_(iconv_open("UTF-8", encoding)), unit_bytes_(unit_bytes), stand_in_(stand_in) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      throw std::system_error{errno, std::generic_category(), encoding};
    }
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(converter_); }

  std::string decode(std::string bytes) const {
    // No unit makes more than three bytes.
    std::string text(3 * (bytes.size() / unit_bytes_), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size() - (bytes.size() % unit_bytes_);
    std::size_t room = text.size();
    for (iconv(converter_, &in, &left, &out, &room); left > 0;
         iconv(converter_, &in, &left, &out, &room)) {
      in += unit_bytes_;
      left -= unit_bytes_;
      out = std::ranges::copy(stand_in_, out).out;
      room -= stand_in_.size();
    }
    text.resize(text.size() - room);
    return text;
  }

 private:
  iconv_t converter_;
  std::size_t unit_bytes_;
  std::string_view stand_in_;
};

std::string from_utf8_or_windows(std::string_view bytes) {
  const Decoder windows{"CP1252", 1, " "};
  std::string text;
  while (!bytes.empty()) {
    const auto* const next = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    utf8proc_int32_t point = 0;
    const auto size = utf8proc_iterate(next, std::ssize(bytes), &point);
    text += size > 0 ? bytes.substr(0, size) : windows.decode({bytes.front()});
    bytes.remove_prefix(size > 0 ? size : 1);
  }
  return text;
}

std::string decoded(std::string_view bytes) {
  // Without a mark, UTF-16 shows by the zero that goes with its first letter.
  const bool is_big_endian = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
  if (is_big_endian || bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) {
    return Decoder{is_big_endian ? "UTF-16BE" : "UTF-16LE", 2, "\ufffd"}.decode(std::string{bytes});
  }
  return from_utf8_or_windows(bytes);
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  // Each of the files that were joined may have brought its byte order mark.
  return boost::erase_all_copy(decoded(bytes), "\ufeff");
}

}  // namespace livingboard::pdn
