# The libraries, from the system's packages.
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

if(APPLE)
  # Homebrew has no package of this one. The commit is that of version 1.8.0.
  include(FetchContent)
  FetchContent_Declare(qrcodegen GIT_REPOSITORY https://github.com/nayuki/QR-Code-generator
    GIT_TAG 720f62bddb7226106071d4728c292cb1df519ceb)
  FetchContent_MakeAvailable(qrcodegen)
  add_library(qrcodegen STATIC ${qrcodegen_SOURCE_DIR}/cpp/qrcodegen.cpp)
  target_include_directories(qrcodegen SYSTEM PUBLIC ${qrcodegen_SOURCE_DIR}/cpp)
  add_library(PkgConfig::qrcodegen ALIAS qrcodegen)
else()
  pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
endif()
