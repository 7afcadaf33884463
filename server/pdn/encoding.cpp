#include "pdn/encoding.hpp"

#include <iterator>

#include <boost/algorithm/string/erase.hpp>
#include <boost/nowide/utf/utf.hpp>

namespace livingboard::pdn {
namespace {

// Not iconv: a static program cannot load its tables, and Windows has none.
namespace utf = boost::nowide::utf;

/// Makes UTF-8 of UTF-8 or UTF-16. `stand_in` gives the character for a unit that begins none.
template <class Unit>
std::string recoded(std::basic_string_view<Unit> units, utf::code_point (*stand_in)(Unit)) {
  std::string text;
  for (auto next = units.begin(); next != units.end();) {
    const auto first = next;
    utf::code_point point = utf::utf_traits<Unit>::decode(next, units.end());
    if (point == utf::illegal || point == utf::incomplete) {
      point = stand_in(*first);
      next = first + 1;
    }
    utf::utf_traits<char>::encode(point, std::back_inserter(text));
  }
  return text;
}

/// For a byte above 0x7f. From 0xa0 on, Windows-1252 has Unicode's numbers.
utf::code_point from_windows(char unit) {
  constexpr std::u16string_view below_a0 = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
  const auto byte = static_cast<unsigned char>(unit);
  return byte < 0xa0 ? below_a0.at(byte - 0x80) : byte;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const auto high = static_cast<unsigned char>(bytes[is_big_endian ? 0 : 1]);
    const auto low = static_cast<unsigned char>(bytes[is_big_endian ? 1 : 0]);
    units += static_cast<char16_t>((high << 8) | low);
  }
  return recoded<char16_t>(units, [](char16_t /*unit*/) -> utf::code_point { return u'\ufffd'; });
}

std::string decoded(std::string_view bytes) {
  // Without a mark, UTF-16 shows by the zero that goes with its first letter.
  const bool is_big_endian = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
  if (is_big_endian || bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) {
    return from_utf16(bytes, is_big_endian);
  }
  return recoded(bytes, from_windows);
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  // Each of the files that were joined may have brought its byte order mark.
  return boost::erase_all_copy(decoded(bytes), "\ufeff");
}

}  // namespace livingboard::pdn
