livingboard_test(room
  SOURCES
    field_test.cpp
    guards_test.cpp
    lobby_test.cpp
    play_test.cpp
    referee_test.cpp
    secrecy_test.cpp
    show_of_hands_test.cpp
    storage_test.cpp
    table.cpp
    turn_games_test.cpp
  LIBRARIES livingboard::world)
