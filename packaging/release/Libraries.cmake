# The targets of cmake/Dependencies.cmake, built into the program from what scripts/release unpacked.
enable_language(C)
include(ExternalProject)

# The system's headers that serve any target, without the rest of /usr/include.
add_library(portable_headers INTERFACE)
target_include_directories(portable_headers SYSTEM INTERFACE ${LIVINGBOARD_SOURCES}/include)
target_compile_definitions(portable_headers INTERFACE FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
foreach(name Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
  add_library(${name} ALIAS portable_headers)
endforeach()

# built_in_library(NAME ALIAS SOURCE): a library of one source, which has its header beside it.
function(built_in_library name alias source)
  cmake_path(GET source PARENT_PATH folder)
  add_library(${name} STATIC ${source})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
endfunction()

file(CONFIGURE OUTPUT boost_url/url.cpp CONTENT "#include <boost/url/src.hpp>\n")
built_in_library(boost_url Boost::url ${PROJECT_BINARY_DIR}/boost_url/url.cpp)
target_link_libraries(boost_url PUBLIC portable_headers)

built_in_library(qrcodegen PkgConfig::qrcodegen ${LIVINGBOARD_SOURCES}/qr-code-generator/cpp/qrcodegen.cpp)

built_in_library(utf8proc PkgConfig::utf8proc ${LIVINGBOARD_SOURCES}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

built_in_library(sqlite SQLite::SQLite3 ${LIVINGBOARD_SOURCES}/sqlite3/one-file/sqlite3.c)
target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION HAVE_USLEEP)

set(sodium ${PROJECT_BINARY_DIR}/sodium)
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpmachine
  OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE)
if(WIN32)
  # Its stack protector would need a DLL.
  set(sodium_options --disable-ssp)
elseif(EMSCRIPTEN)
  set(sodium_options --disable-ssp --disable-asm --disable-pie --without-pthreads
    AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB})
endif()
ExternalProject_Add(sodium_build
  SOURCE_DIR ${LIVINGBOARD_SOURCES}/libsodium
  CONFIGURE_COMMAND <SOURCE_DIR>/configure --host=${machine} --prefix=${sodium} --enable-minimal
    --disable-shared --disable-dependency-tracking ${sodium_options} CC=${CMAKE_C_COMPILER} CFLAGS=-O2
  BUILD_BYPRODUCTS ${sodium}/lib/libsodium.a
  LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
add_library(sodium INTERFACE)
add_library(PkgConfig::sodium ALIAS sodium)
add_dependencies(sodium sodium_build)
target_include_directories(sodium SYSTEM INTERFACE ${sodium}/include)
target_compile_definitions(sodium INTERFACE SODIUM_STATIC)
target_link_libraries(sodium INTERFACE ${sodium}/lib/libsodium.a)
