livingboard_module(address
  SOURCES caller.cpp interfaces.cpp ip_address.cpp origin.cpp
  PUBLIC livingboard::platform livingboard::ports Boost::headers
  PRIVATE Boost::url)
