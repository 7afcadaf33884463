#include "hub/bot_queue.hpp"

#include <stdexcept>
#include <utility>

namespace livingboard {

struct BotQueue::Thinking {
  RoomCode code;
  BotJob job;
  Thoughts thoughts;

  bool is_finished() const { return thoughts.size() == job.puzzles.size(); }

  /// Simple bots take less time than changing threads does, so they all think in one turn.
  void take_turn() {
    for (bool has_searched = false; !has_searched && !is_finished();) {
      const Puzzle& puzzle = job.puzzles[thoughts.size()];
      thoughts.emplace_back(puzzle.piece, think(puzzle));
      has_searched = puzzle.level != BotLevel::simple;
    }
  }
};

BotQueue::BotQueue(Worker& worker, const Directory& directory, WithRoom with_room)
    : queue_(worker), directory_(directory), with_room_(std::move(with_room)) {}

void BotQueue::add(RoomCode code, BotJob job) {
  enqueue(std::make_shared<Thinking>(Thinking{code, std::move(job)}));
}

void BotQueue::enqueue(const std::shared_ptr<Thinking>& thinking) {
  queue_.add(thinking->code, [this, thinking]() -> std::optional<RoomQueue::Task> {
    const Room* const room = directory_.find(thinking->code);
    if (room == nullptr || !room->state().match ||
        room->state().match->prompt() != thinking->job.prompt) {
      return std::nullopt;
    }
    const auto then = [this, thinking](bool is_done) {
      if (is_done && !thinking->is_finished()) {
        enqueue(thinking);
        return;
      }
      with_room_(thinking->code, [&](Room& asker, Instant now) {
        if (is_done) {
          asker.advise(thinking->job.prompt, std::move(thinking->thoughts), now);
        } else {
          // The game would wait for this bot, so it comes back from its records.
          throw std::runtime_error{"a bot failed"};
        }
      });
    };
    return RoomQueue::Task{[thinking] { thinking->take_turn(); }, then};
  });
}

}  // namespace livingboard
