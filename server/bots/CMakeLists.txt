livingboard_module(bots
  SOURCES bot.cpp deep_search.cpp lookahead.cpp plan.cpp search.cpp self_play.cpp
  PUBLIC livingboard::games)
