livingboard_module(net
  SOURCES
    caller.cpp eager_socket.cpp fault.cpp http.cpp http_connection.cpp interfaces.cpp ip_address.cpp
    loop.cpp metrics.cpp origin.cpp pages.cpp patrol.cpp polling.cpp route.cpp site.cpp
    socket_connection.cpp web_server.cpp worker_thread.cpp
  PUBLIC livingboard::hub Threads::Threads
  PRIVATE Boost::headers spdlog::spdlog)

set_source_files_properties(site.cpp PROPERTIES
  COMPILE_DEFINITIONS LIVINGBOARD_VERSION="${PROJECT_VERSION}")
