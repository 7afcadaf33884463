livingboard_test(room
  SOURCES
    field_test.cpp
    guards_test.cpp
    lobby_test.cpp
    long_games_test.cpp
    people_test.cpp
    play_test.cpp
    referee_test.cpp
    second_tap_test.cpp
    secrecy_test.cpp
    show_of_hands_test.cpp
    storage_test.cpp
    table.cpp
    turn_games_test.cpp
    walks_test.cpp
  LIBRARIES livingboard::world)
