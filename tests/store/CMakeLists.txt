livingboard_test(store
  SOURCES database_file_test.cpp sqlite_store_test.cpp
  LIBRARIES livingboard::store)
