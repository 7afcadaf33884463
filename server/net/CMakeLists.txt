livingboard_module(net
  SOURCES
    address/caller.cpp address/interfaces.cpp address/ip_address.cpp address/origin.cpp
    http/http.cpp http/http_connection.cpp http/metrics.cpp http/pages.cpp http/polling.cpp
    http/route.cpp http/site.cpp
    loop/loop.cpp loop/patrol.cpp loop/worker_thread.cpp
    socket/eager_socket.cpp socket/socket_connection.cpp
    web_server.cpp
  PUBLIC livingboard::hub Threads::Threads
  PRIVATE Boost::headers spdlog::spdlog)

set_source_files_properties(http/site.cpp PROPERTIES
  COMPILE_DEFINITIONS LIVINGBOARD_VERSION="${PROJECT_VERSION}")
