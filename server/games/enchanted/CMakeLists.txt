livingboard_module(enchanted
  SOURCES
    action.cpp adjudicate.cpp deck.cpp deeds_capturing.cpp deeds_moving.cpp deeds_on_others.cpp
    enchanted_game.cpp endings.cpp field.cpp inquiry.cpp offer.cpp repertoire.cpp rules.cpp
    set_up.cpp state.cpp strength.cpp turn.cpp variant.cpp
  PUBLIC livingboard::games)
