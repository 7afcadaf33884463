livingboard_test(hub
  SOURCES budget_test.cpp faults_test.cpp neighbours_test.cpp saved_room_test.cpp ../room/classroom.cpp
    ../room/table.cpp
  LIBRARIES livingboard::world)
