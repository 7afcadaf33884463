livingboard_test(hub
  SOURCES budget_test.cpp faults_test.cpp neighbours_test.cpp ../room/table.cpp
  LIBRARIES livingboard::world)
