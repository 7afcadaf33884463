livingboard_module(platform
  SOURCES
    folder_lock.cpp interfaces.cpp open_files.cpp private_files.cpp signals.cpp terminal.cpp
    thread_priority.cpp user_data.cpp
  PUBLIC livingboard::common)
