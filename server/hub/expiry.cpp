#include "hub/expiry.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

namespace livingboard {
namespace {

constexpr Duration search_interval = std::chrono::hours{1};
constexpr Duration page_interval{20};
/// Erasing overwrites. Done without a rest, it fills the disk's queue, and all rooms' commits wait.
constexpr Duration erase_interval{250};

}  // namespace

Instant Expiry::deadline() const {
  return store_.has_steps_to_erase() ? std::min(erase_at_, search_at_) : search_at_;
}

void Expiry::tick(Instant now) {
  if (now >= erase_at_ && store_.has_steps_to_erase()) {
    erase_at_ = now + erase_interval;
    store_.erase_some_steps();
  }
  if (now >= search_at_) {
    search(now);
  }
}

void Expiry::search(Instant now) {
  search_at_ = now + search_interval;
  if (!ledger_.is_saving()) {
    return;
  }
  const ExpiredRooms page = store_.expired(limits_.keep_times(), next_);
  for (const RoomCode code : page.codes) {
    // The store does not know of a use that is under way, or that it has yet to save.
    if (directory_.find(code) == nullptr && ledger_.mark_of(code) == 0) {
      ledger_.add(code, {Erasure{code}});
      ++deleted_;
    }
  }
  next_ = page.next;
  if (next_) {
    search_at_ = now + page_interval;
  } else if (deleted_ > 0) {
    spdlog::info("Rooms deleted after going unused: {}", std::exchange(deleted_, 0));
  }
}

}  // namespace livingboard
