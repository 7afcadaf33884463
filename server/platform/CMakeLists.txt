# Each header has one source for Windows, and one for Linux and macOS.
set(sources
  desktop.cpp folder_lock.cpp interfaces.cpp listening_socket.cpp open_files.cpp private_files.cpp
  signals.cpp terminal.cpp thread_priority.cpp user_data.cpp)

if(WIN32)
  list(TRANSFORM sources PREPEND windows/)
  set(system_libraries iphlpapi mswsock ole32 shell32 uuid ws2_32)
else()
  list(TRANSFORM sources PREPEND posix/)
endif()

livingboard_module(platform SOURCES ${sources} PUBLIC livingboard::common ${system_libraries})
