livingboard_module(hub
  SOURCES
    admission.cpp bot_queue.cpp connections.cpp directory.cpp expiry.cpp hub.cpp ledger.cpp
    outbox.cpp replays.cpp room_queue.cpp saved_room.cpp throttle.cpp
  PUBLIC livingboard::room
  PRIVATE spdlog::spdlog)
