livingboard_test(net
  SOURCES
    addresses_test.cpp demo_test.cpp http_test.cpp loop_test.cpp polling_test.cpp raw_client.cpp
    socket_test.cpp test_server.cpp waiting_bytes_test.cpp
  LIBRARIES livingboard::cli
  LABELS threads)
