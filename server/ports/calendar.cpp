#include "ports/calendar.hpp"

#include <utility>

namespace livingboard {
namespace {

/// While the server runs, the steady clock shows up any jump.
constexpr Duration least_jump = std::chrono::minutes{1};
/// While it does not, a jump looks just like a rest. So long a rest would delete every room.
constexpr Duration longest_rest = std::chrono::days{30};

}  // namespace

Calendar::Calendar(const Clock& clock, std::optional<Reading> last)
    : clock_(clock), read_at_(clock.now()), seen_(clock.date()) {
  if (last) {
    const auto rest = std::chrono::floor<std::chrono::seconds>(seen_ - last->seen);
    const bool is_jump = rest < -least_jump || rest > longest_rest;
    skipped_ = last->skipped + (is_jump ? rest : std::chrono::seconds{0});
  }
}

Calendar::Reading Calendar::read() {
  const Instant now = clock_.now();
  const Date date = clock_.date();
  const Duration jump = (date - std::exchange(seen_, date)) - (now - std::exchange(read_at_, now));
  if (std::chrono::abs(jump) > least_jump) {
    skipped_ += std::chrono::floor<std::chrono::seconds>(jump);
  }
  return {std::chrono::floor<std::chrono::seconds>(date), skipped_};
}

}  // namespace livingboard
