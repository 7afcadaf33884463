livingboard_test(simulation
  SOURCES audit.cpp floor.cpp greed_test.cpp habits.cpp lesson.cpp simulation.cpp simulation_test.cpp
  LIBRARIES livingboard::world)
# Unlike the other tests, this one runs long enough to repay the optimiser.
target_compile_options(simulation_test PRIVATE -O1)
