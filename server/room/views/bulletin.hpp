#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "games/game.hpp"
#include "match/frames.hpp"

namespace livingboard {

/// The public sections of one `state` message, as JSON. Those that are empty are left out.
struct Sections {
  bool is_snapshot = false;
  std::string room;
  std::string seats;
  /// The position and the step are those of `frame`, or else null.
  bool has_step = false;
  const Frame* frame = nullptr;
  std::string phase;
  std::string presence;
};

enum class Reader : std::uint8_t {
  /// A phone with a piece on the board.
  playing,
  /// Any other phone.
  watching,
  /// A spectator, a dashboard or a captain's phone.
  screen,
};

/// The shared beginning of one `state` message, serialised at most once for each kind of reader.
class Bulletin {
 public:
  explicit Bulletin(Sections sections) : sections_(std::move(sections)) {}

  bool has_news_for(Reader reader) const;

  /// An object that is still open, for the reader's own part and the closing brace.
  const std::shared_ptr<const std::string>& opening(Reader reader);

  /// All dashboards have one own part, so `write` is called only once for each listing.
  template <class Write>
  const std::string& dashboards_ending(Listing listing, const Write& write) {
    std::string& ending = dashboards_endings_[listing];
    if (ending.empty()) {
      ending = write();
    }
    return ending;
  }

  /// Adds the sections to an open object.
  void write(JsonWriter& json, Reader reader) const;

 private:
  Sections sections_;
  std::array<std::shared_ptr<const std::string>, 3> openings_;
  std::map<Listing, std::string> dashboards_endings_;
};

}  // namespace livingboard
