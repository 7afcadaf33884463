livingboard_test(swarm
  SOURCES ledger_test.cpp
  LIBRARIES livingboard::swarm)
