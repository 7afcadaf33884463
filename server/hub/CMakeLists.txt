livingboard_module(hub
  SOURCES directory.cpp dispatcher.cpp doorkeeper.cpp hub.cpp ledger.cpp replay.cpp throttle.cpp
  PUBLIC livingboard::room)
