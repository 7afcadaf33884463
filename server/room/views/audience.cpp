#include "room/views/audience.hpp"

#include <algorithm>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

constexpr Duration presence_interval{250};

}  // namespace

Device& Audience::add_device(ClientId id, Role role, std::string address) {
  // A new screen's snapshot is ahead of the last batch, so the next batch must not be skipped.
  presence_.reset();
  return devices_.emplace_back(Device{.id = id, .role = role, .address = std::move(address)});
}

void Audience::add_spectator(ClientId id, Instant now) {
  presence_.reset();
  spectators_.push_back(id);
  deliveries_.push_back({id, {Bulletin{state_, snapshot(now)}.opening(Reader::screen), "}"}});
}

void Audience::remove(ClientId id) {
  if (std::erase_if(devices_, [&](const Device& device) { return device.id == id; }) == 0) {
    std::erase(spectators_, id);
  }
}

void Audience::dismiss(ClientId id, ByeReason reason) {
  deliveries_.push_back({id, {.own = to_json(Bye{reason})}, /*then_close=*/true});
  remove(id);
}

void Audience::dismiss_all(ByeReason reason) {
  while (!devices_.empty()) {
    dismiss(devices_.front().id, reason);
  }
  for (const ClientId id : std::exchange(spectators_, {})) {
    dismiss(id, reason);
  }
}

std::size_t Audience::seatless_phone_count() const {
  return std::ranges::count_if(devices_, [](const Device& device) {
    return device.role == Role::player && device.seats.empty();
  });
}

Device* Audience::find(ClientId id) {
  const auto found = std::ranges::find(devices_, id, &Device::id);
  return found == devices_.end() ? nullptr : &*found;
}

Device* Audience::phone_of(SeatId seat) {
  const auto found = std::ranges::find_if(
      devices_, [&](const Device& device) { return contains(device.seats, seat); });
  return found == devices_.end() ? nullptr : &*found;
}

bool Audience::is_connected(const Seat& seat) const {
  return std::ranges::any_of(devices_, [&](const Device& device) { return device.holds(seat); });
}

void Audience::note_order(Device& device, SeatId seat, int choice) {
  for (OwnView& view : device.told.value()) {
    if (view.seat == seat) {
      view.phase.pending = choice;
    }
  }
}

void Audience::publish(Changes changes, Instant now) {
  Bulletin bulletin{state_, news(changes, now)};
  if (changes.hidden_order && !bulletin.has_news_for(Reader::playing)) {
    const auto caller = conductor_.prompt().caller;
    if (Device* const phone = caller ? phone_of(state_.roster.playing(*caller).id) : nullptr) {
      tell(*phone, bulletin, now);
    }
  } else {
    tell_all(Role::player, bulletin, now);
  }
  tell_all(Role::referee, bulletin, now);
  if (bulletin.has_news_for(Reader::screen)) {
    for (const ClientId id : spectators_) {
      deliveries_.push_back({id, {bulletin.opening(Reader::screen), "}"}});
    }
  }
}

std::string Audience::public_view(Instant now) const {
  JsonWriter json;
  Bulletin{state_, snapshot(now)}.write(json.begin_object(), Reader::screen);
  return json.end_object().take();
}

Sections Audience::snapshot(Instant now) const {
  return {.is_snapshot = true,
          .room = room_json(state_),
          .seats = seats_json(state_),
          .has_step = true,
          .phase = phase_json(state_, conductor_, now),
          .presence = to_json(presence())};
}

Sections Audience::news(Changes changes, Instant now) {
  Sections sections{.has_step = changes.step};
  if (changes.arrangement) {
    sections.room = room_json(state_);
    if (std::string seats = seats_json(state_); seats != seats_) {
      sections.seats = seats_ = std::move(seats);
    }
  }

  // A pause stops or starts the phase's time, and a step gives it another prompt.
  const Phase* const phase = conductor_.phase();
  const auto view = phase != nullptr ? std::optional{phase->view()} : std::nullopt;
  if (view != phase_ || changes.step || (changes.arrangement && view)) {
    phase_ = view;
    sections.phase = phase_json(state_, conductor_, now);
  }

  // Presence rides along with other news, and otherwise waits for its batch.
  const bool has_other_news = !sections.room.empty() || !sections.phase.empty();
  if (!has_screens()) {
    presence_due_.reset();
  } else if (has_other_news || is_due(presence_due_, now)) {
    presence_due_.reset();
    if (Presence current = presence(); current != presence_) {
      sections.presence = to_json(current);
      presence_ = std::move(current);
    }
  } else if (!presence_due_) {
    presence_due_ = now + presence_interval;
  }
  return sections;
}

Presence Audience::presence() const {
  const Phase* const phase = conductor_.phase();
  const PieceList awaited = phase != nullptr ? phase->awaited() : PieceList{};
  Presence presence{.spectators = spectators_.size()};
  for (const Seat& seat : state_.roster.seats()) {
    const auto is_watched = [&](const Device& device) {
      return device.visible && device.holds(seat);
    };
    if (!seat.is_bot() && std::ranges::none_of(devices_, is_watched)) {
      (is_connected(seat) ? presence.asleep : presence.away).push_back(seat.id);
    }

    bool is_ready = phase != nullptr && seat.piece && phase->has_answered(*seat.piece);
    bool is_awaited = seat.piece && contains(awaited, *seat.piece);
    if (room_takes_ready(state_)) {
      is_ready = contains(state_.ready, seat.id);
      is_awaited = state_.pause && !is_ready && !seat.is_bot();
    }
    if (is_ready) {
      presence.ready.push_back(seat.id);
    }
    if (is_awaited) {
      presence.waiting.push_back(seat.id);
    }
  }
  return presence;
}

bool Audience::has_screens() const {
  return !spectators_.empty() || std::ranges::count(devices_, Role::referee, &Device::role) > 0;
}

void Audience::tell_all(Role role, Bulletin& news, Instant now) {
  for (Device& device : devices_) {
    if (device.role == role) {
      tell(device, news, now);
    }
  }
}

void Audience::tell(Device& device, Bulletin& news, Instant now) {
  Reader reader = device.role == Role::referee ? Reader::screen : Reader::watching;
  scratch_.clear();
  for (const Seat& seat : state_.roster.seats()) {
    if (!device.holds(seat)) {
      continue;
    }
    scratch_.push_back(own_view(state_, conductor_.phase(), seat));
    if (reader == Reader::watching && seat.piece && state_.match &&
        state_.match->game().board()[*seat.piece].is_in()) {
      reader = Reader::playing;
    }
  }

  const bool has_own_news = device.told != scratch_;
  if (!has_own_news && !news.has_news_for(reader)) {
    return;
  }
  Message message{.shared = device.told ? news.opening(reader)
                                        : Bulletin{state_, snapshot(now)}.opening(reader),
                  .own = "}"};
  if (has_own_news) {
    JsonWriter json;
    write_you(json.raw(",").key("you"), state_, scratch_);
    message.own = json.end_object().take();
    device.told = scratch_;
  }
  deliveries_.push_back({device.id, std::move(message)});
}

}  // namespace livingboard
