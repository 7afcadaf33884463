add_subdirectory(address)

livingboard_module(net
  SOURCES
    http/http.cpp http/http_connection.cpp http/metrics.cpp http/pages.cpp http/polling.cpp
    http/route.cpp http/site.cpp http/wire.cpp
    loop/loop.cpp loop/patrol.cpp loop/worker_thread.cpp
    socket/eager_socket.cpp socket/socket_connection.cpp
    web_server.cpp
  PUBLIC livingboard::address livingboard::hub Threads::Threads
  PRIVATE Boost::url spdlog::spdlog)

# One batch, so that Beast is compiled once.
set_target_properties(livingboard_net PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(http/site.cpp PROPERTIES
  COMPILE_DEFINITIONS LIVINGBOARD_VERSION="${PROJECT_VERSION}")
