livingboard_module(common
  SOURCES fault.cpp json_reader.cpp json_writer.cpp parsing.cpp secret.cpp text.cpp
  PUBLIC Boost::headers nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::sodium PkgConfig::utf8proc spdlog::spdlog)
