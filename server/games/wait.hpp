#pragma once

#include <string_view>

namespace livingboard {

/// Something that play waits for. The referee sets a time for each; docs/rules.md explains them.
struct Wait {
  std::string_view id;
  /// In seconds, at the normal pace.
  int usual = 0;
  int least = 1;

  bool operator==(const Wait&) const = default;
};

// Any game may use these two. It lists others in its `Rules`.
inline constexpr Wait turn_wait{"turn", 90};
inline constexpr Wait orders_wait{"orders", 15};

}  // namespace livingboard
