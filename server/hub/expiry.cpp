#include "hub/expiry.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace livingboard {
namespace {

constexpr Duration search_interval = std::chrono::hours{1};
constexpr Duration page_interval{20};

}  // namespace

void Expiry::tick(Instant now) {
  if (now < due_) {
    return;
  }
  due_ = now + search_interval;
  if (!ledger_.is_saving()) {
    return;
  }
  const ExpiredRooms page = store_.expired(limits_.keep_joined, limits_.keep_unjoined, next_);
  for (const RoomCode code : page.codes) {
    // The store does not know of a use that is under way, or that it has yet to save.
    if (directory_.find(code) == nullptr && ledger_.mark_of(code) == 0) {
      ledger_.add(code, {Erasure{code}});
      ++deleted_;
    }
  }
  next_ = page.next;
  if (next_) {
    due_ = now + page_interval;
  } else if (deleted_ > 0) {
    spdlog::info("Rooms deleted after going unused: {}", std::exchange(deleted_, 0));
  }
}

}  // namespace livingboard
