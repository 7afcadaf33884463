#include "hub/outbox.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/fault.hpp"

namespace livingboard {
namespace {

/// For one room in one turn of the loop. All the phones of a full room fit.
constexpr std::ptrdiff_t deliveries_at_once = 128;

/// The holders of a shared text count a part of it each.
std::size_t bytes_of(const Delivery& delivery) {
  const auto& [shared, own] = delivery.message;
  return sizeof(Delivery) + own.size() + (shared ? shared->size() / shared.use_count() : 0);
}

}  // namespace

Outbox::Queue::Queue(Outbox& outbox)
    : account(outbox.budget_, outbox.budget_.limit(), [this, &outbox] {
        is_cut_off = true;
        outbox.ask_for_release_();
      }) {}

Outbox::Outbox(Connections& connections, const Ledger& ledger, Budget& budget,
               std::function<void()> ask_for_release)
    : connections_(connections),
      ledger_(ledger),
      budget_(budget),
      ask_for_release_(std::move(ask_for_release)) {}

void Outbox::send(RoomCode code, std::vector<Delivery> deliveries) {
  if (std::ssize(deliveries) <= deliveries_at_once && is_clear(code)) {
    deliver(deliveries, /*is_kept=*/true);
    return;
  }
  for (auto first = deliveries.begin(); first != deliveries.end();) {
    const auto last = first + std::min(deliveries_at_once, deliveries.end() - first);
    Held held{.deliveries = {std::move_iterator{first}, std::move_iterator{last}}};
    for (const Delivery& delivery : held.deliveries) {
      held.bytes += bytes_of(delivery);
    }
    hold(code, std::move(held));
    first = last;
  }
}

void Outbox::after_stored(RoomCode code, std::size_t bytes, Action action) {
  if (is_clear(code)) {
    action(/*is_kept=*/true);
  } else {
    hold(code, {.bytes = bytes, .action = std::move(action)});
  }
}

void Outbox::release() {
  for (auto room = rooms_.begin(); room != rooms_.end();) {
    release(room->second);
    room = room->second.items.empty() ? rooms_.erase(room) : std::next(room);
  }
}

bool Outbox::is_clear(RoomCode code) const {
  return !rooms_.contains(code) && ledger_.may_show(ledger_.mark_of(code));
}

void Outbox::hold(RoomCode code, Held held) {
  Queue& queue = rooms_.try_emplace(code, *this).first->second;
  held.mark = ledger_.mark_of(code);
  held.bytes += sizeof(Held);
  const Held& kept = queue.items.emplace_back(std::move(held));
  if (!queue.account.add(kept.bytes) || ledger_.may_show(kept.mark)) {
    ask_for_release_();
  }
}

void Outbox::release(Queue& queue) {
  std::ptrdiff_t sent = 0;
  while (!queue.items.empty() && (queue.is_cut_off || ledger_.may_show(queue.items.front().mark))) {
    if (sent >= deliveries_at_once && !queue.is_cut_off) {
      ask_for_release_();
      return;
    }
    Held held = std::move(queue.items.front());
    queue.items.pop_front();
    queue.account.remove(held.bytes);
    sent += std::ssize(held.deliveries);
    deliver(held.deliveries, !queue.is_cut_off);
    if (held.action) {
      contain_faults([&] { held.action(!queue.is_cut_off); });
    }
  }
}

void Outbox::deliver(std::vector<Delivery>& deliveries, bool is_kept) {
  // Between system calls, each cache miss would be waited for alone. Here they overlap.
  for (const Delivery& delivery : deliveries) {
    connections_.prefetch(delivery.client);
  }
  for (auto one = deliveries.begin(); one != deliveries.end(); ++one) {
    const auto next = std::next(one);
    if (is_kept && !one->then_close && next != deliveries.end() && next->client == one->client) {
      connections_.send_both(one->client, std::move(one->message), std::move(next->message));
      one = next;
    } else if (is_kept) {
      connections_.send(one->client, std::move(one->message));
    }
    if (one->then_close || !is_kept) {
      connections_.close(one->client);
    }
  }
}

}  // namespace livingboard
