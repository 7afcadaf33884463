livingboard_module(diagram SOURCES diagram.cpp PUBLIC livingboard::board)
livingboard_module(played_game SOURCES played_game.cpp
  PUBLIC livingboard::diagram livingboard::games)
livingboard_module(world SOURCES fake_disk.cpp saved_file.cpp test_client.cpp world.cpp
  PUBLIC livingboard::hub livingboard::cli)
