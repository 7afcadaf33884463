#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/container/small_vector.hpp>

#include "common/enum.hpp"

namespace livingboard {

/// Writes JSON straight into a string, with no tree between: building trees would cost a round
/// more than its rules and its sockets together.
///
/// A named enum is written as its name, any other as its number, a container as an array, and a
/// type of our own through the `write_json(JsonWriter&, const T&)` beside it.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return raw("{"); }
  JsonWriter& end_object() { return append('}'); }
  JsonWriter& begin_array() { return raw("["); }
  JsonWriter& end_array() { return append(']'); }

  /// `name` is ours, and needs no escaping.
  JsonWriter& key(std::string_view name);
  JsonWriter& null() { return raw("null"); }

  /// Adds a value that is JSON already.
  JsonWriter& raw(std::string_view json);

  template <class Value>
  JsonWriter& value(const Value& item) {
    if constexpr (std::same_as<Value, bool>) {
      return raw(item ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      return integer(static_cast<std::int64_t>(item));
    } else if constexpr (NamedEnum<Value>) {
      return word(name_of(item));
    } else if constexpr (std::is_enum_v<Value>) {
      return value(to_number(item));
    } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
      return text(item);
    } else if constexpr (requires { write_json(*this, item); }) {
      write_json(*this, item);
      return *this;
    } else {
      begin_array();
      for (const auto& element : item) {
        value(element);
      }
      return end_array();
    }
  }

  template <class Value>
  JsonWriter& value(const std::optional<Value>& item) {
    return item ? value(*item) : null();
  }

  /// An empty optional is written as null.
  template <class Value>
  JsonWriter& field(std::string_view name, const Value& item) {
    return key(name).value(item);
  }

  /// Leaves the field out if it is false, or an empty optional, string or container.
  template <class Value>
  JsonWriter& field_if_set(std::string_view name, const Value& item) {
    if constexpr (requires { std::empty(item); }) {
      return std::empty(item) ? *this : field(name, item);
    } else {
      return item ? field(name, item) : *this;
    }
  }

  std::size_t size() const { return size_; }
  std::string take();

 private:
  JsonWriter& append(char letter);
  /// Makes room for so many more bytes, and gives the first.
  char* extend(std::size_t bytes);
  /// The same, after a comma if one is due.
  char* next_item(std::size_t bytes);
  /// A text that needs no escaping.
  JsonWriter& word(std::string_view plain);
  JsonWriter& integer(std::int64_t number);
  /// `utf8` must be valid UTF-8.
  JsonWriter& text(std::string_view utf8);

  /// Its first `size_` bytes are written. Most messages fit in place, so the one allocation is that
  /// of `take`, and no larger than the message.
  boost::container::small_vector<char, 1024> buffer_{1024, boost::container::default_init};
  std::size_t size_ = 0;
};

template <class Value>
std::string to_json(const Value& value) {
  return JsonWriter{}.value(value).take();
}

}  // namespace livingboard
