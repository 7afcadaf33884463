livingboard_module(store
  SOURCES backup.cpp data_folder.cpp record_writer.cpp schema.cpp sqlite.cpp
    sqlite_store.cpp
  PUBLIC livingboard::platform livingboard::ports
  PRIVATE spdlog::spdlog SQLite::SQLite3)
