livingboard_module(swarm
  SOURCES
    captain.cpp device.cpp ledger.cpp network.cpp phone.cpp referee.cpp rehearsal.cpp swarm.cpp view.cpp
  PUBLIC livingboard::address livingboard::protocol
  PRIVATE Boost::headers Threads::Threads)
