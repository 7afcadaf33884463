livingboard_test(games
  SOURCES
    classic_test.cpp conformance_test.cpp enchanted_everyone_test.cpp enchanted_powers_test.cpp
    enchanted_test.cpp first_fuse_test.cpp tag_test.cpp
  LIBRARIES livingboard::played_game livingboard::cli)

livingboard_test(crowded
  SOURCES crowded_test.cpp
  LIBRARIES
    livingboard::played_game livingboard::bots livingboard::classic livingboard::enchanted
    livingboard::tag)
