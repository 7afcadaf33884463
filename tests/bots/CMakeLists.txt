livingboard_test(bots
  SOURCES bots_test.cpp self_play_test.cpp strong_test.cpp
  LIBRARIES
    livingboard::played_game livingboard::bots livingboard::classic livingboard::enchanted
    livingboard::tag)
