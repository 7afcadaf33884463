#include "room/views/audience.hpp"

#include <algorithm>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

constexpr Duration presence_interval{250};

}  // namespace

void Audience::greet(const Device& device, Instant now) {
  // A new screen's snapshot is ahead of the last batch, so the next batch must not be skipped.
  presence_.reset();
  told_.try_emplace(device.id);
  Bulletin bulletin{snapshot(now)};
  tell(device, bulletin, own_views(device), /*is_first=*/true);
}

void Audience::dismiss_all(ByeReason reason) {
  for (const Role role : {Role::player, Role::referee, Role::spectator}) {
    for (const auto& [id, device] : state_.devices.of(role)) {
      send({id, {.own = to_json(Bye{reason})}, /*then_close=*/true});
    }
  }
}

void Audience::reply(ClientId client, std::string text) {
  const auto last =
      std::ranges::find(deliveries_.rbegin(), deliveries_.rend(), client, &Delivery::client);
  deliveries_.insert(last == deliveries_.rend() ? deliveries_.end() : last.base(),
                     {client, {.own = std::move(text)}});
}

void Audience::publish(const Changes& changes, const Match::Frames& frames, Instant now) {
  deliveries_.insert(deliveries_.end(), changes.notices.begin(), changes.notices.end());
  if (changes.hidden_order && frames.empty()) {
    note_order(*changes.hidden_order);
  }
  if (changes.ordering_captain) {
    told_.at(*changes.ordering_captain).clear();
  }
  Bulletin bulletin{news(changes, frames.empty() ? nullptr : frames.front().get(), now)};
  tell_phones(bulletin, changes.hidden_order.has_value());
  tell_screens(bulletin);
  for (std::size_t index = 1; index < frames.size(); ++index) {
    Bulletin further{{.has_step = true, .frame = frames[index].get()}};
    tell_phones(further, /*only_the_caller=*/false);
    tell_screens(further);
  }
}

void Audience::describe(JsonWriter& json, Instant now) const {
  Bulletin{snapshot(now)}.write(json, Reader::screen);
}

Sections Audience::snapshot(Instant now) const {
  return {.is_snapshot = true,
          .room = room_json(state_),
          .seats = seats_json(state_),
          .has_step = true,
          .frame = state_.match ? &state_.match->latest() : nullptr,
          .phase = phase_json(state_, conductor_, now),
          .presence = to_json(presence_in(state_, conductor_.phase()))};
}

Sections Audience::news(const Changes& changes, const Frame* frame, Instant now) {
  const bool has_left_match = std::exchange(had_match_, state_.match.has_value()) && !state_.match;
  Sections sections{.has_step = frame != nullptr || has_left_match, .frame = frame};
  if (changes.arrangement) {
    sections.room = room_json(state_);
    if (std::string seats = seats_json(state_); seats != seats_) {
      sections.seats = seats_ = std::move(seats);
    }
  }

  // A pause stops or starts the phase's time, and a step gives it another prompt.
  const Phase* const phase = conductor_.phase();
  const auto view = phase != nullptr ? std::optional{phase->view()} : std::nullopt;
  if (view != phase_ || sections.has_step || (changes.arrangement && view)) {
    phase_ = view;
    sections.phase = phase_json(state_, conductor_, now);
  }

  // Presence rides along with other news, and otherwise waits for its batch.
  const bool has_other_news = !sections.room.empty() || !sections.phase.empty();
  const bool has_captains = !state_.roster.captains().empty();
  if (has_captains && changes.arrangement) {
    presence_.reset();  // A phone may just have become a captain's.
  }
  if (!has_captains && state_.devices.of(Role::spectator).empty() &&
      state_.devices.of(Role::referee).empty()) {
    presence_due_.reset();
  } else if (has_other_news || is_due(presence_due_, now)) {
    presence_due_.reset();
    if (Presence current = presence_in(state_, phase); current != presence_) {
      sections.presence = to_json(current);
      presence_ = std::move(current);
    }
  } else if (!presence_due_) {
    presence_due_ = now + presence_interval;
  }
  return sections;
}

void Audience::note_order(const Changes::HiddenOrder& order) {
  for (OwnView& view : told_.at(order.sender)) {
    if (view.seat == order.seat) {
      view.phase.pending = order.choice;
    }
  }
}

void Audience::tell_phones(Bulletin& bulletin, bool only_the_caller) {
  const auto tell_phone = [&](const Device* phone) {
    if (phone != nullptr && !is_captains(*phone)) {
      tell(*phone, bulletin, own_views(*phone));
    }
  };
  const auto tell_phone_of = [&](const Seat& seat) { tell_phone(state_.devices.phone_of(seat)); };
  if (bulletin.has_news_for(Reader::playing)) {
    deliveries_.reserve(deliveries_.size() + told_.size() + 1);
    for (const auto& [id, phone] : state_.devices.of(Role::player)) {
      tell_phone(&phone);
    }
  } else if (!only_the_caller) {
    std::ranges::for_each(state_.roster.seats(), tell_phone_of);
  } else if (const auto caller = conductor_.prompt().caller) {
    tell_phone_of(state_.roster.seat_of(*caller));
  }
}

void Audience::tell_screens(Bulletin& bulletin) {
  const Device* last = nullptr;
  for (const Seat& captain : state_.roster.captains()) {
    const Device* const phone = state_.devices.phone_of(captain);
    if (phone != nullptr && std::exchange(last, phone) != phone) {
      tell(*phone, bulletin, own_views(*phone));
    }
  }
  const bool has_news = bulletin.has_news_for(Reader::screen);
  const OwnViews& own = own_views({.role = Role::referee});
  if (has_news || own != told_dashboards_) {
    told_dashboards_ = own;
    for (const auto& [id, dashboard] : state_.devices.of(Role::referee)) {
      tell(dashboard, bulletin, own);
    }
  }
  if (has_news) {
    for (const auto& [id, spectator] : state_.devices.of(Role::spectator)) {
      tell(spectator, bulletin, {});
    }
  }
}

bool Audience::is_captains(const Device& phone) const {
  return std::ranges::count(state_.roster.captains(), std::optional{phone.id}, &Seat::phone) > 0;
}

const Audience::OwnViews& Audience::own_views(const Device& device) {
  scratch_.clear();
  for (const Seat& seat : state_.roster.seats()) {
    if (device.holds(seat.is_bot() ? state_.roster.player_for(seat) : seat)) {
      scratch_.push_back(own_view(state_, conductor_, seat));
    }
  }
  return scratch_;
}

void Audience::tell(const Device& device, Bulletin& bulletin, const OwnViews& own, bool is_first) {
  ++looks_;
  const auto told = told_.find(device.id);
  if (told == told_.end()) {
    return;
  }
  const auto is_in_play = [&](const OwnView& view) {
    return view.piece && state_.match.value().game().board()[*view.piece].is_in();
  };
  Reader reader = Reader::screen;
  if (device.role == Role::player && !is_captains(device)) {
    reader = std::ranges::any_of(own, is_in_play) ? Reader::playing : Reader::watching;
  }
  const bool has_own_news = device.role != Role::spectator && (is_first || told->second != own);
  if (!has_own_news && !bulletin.has_news_for(reader)) {
    return;
  }
  const auto ending = [&] {
    JsonWriter json;
    write_you(json.raw(",").key("you"), state_, {own.data(), own.size()}, device.listing());
    return json.end_object().take();
  };
  Message message{.shared = bulletin.opening(reader), .own = "}"};
  if (has_own_news) {
    message.own = device.role == Role::referee
                      ? bulletin.dashboards_ending(device.listing(), ending)
                      : ending();
    told->second = own;
  }
  send({device.id, std::move(message)});
}

}  // namespace livingboard
