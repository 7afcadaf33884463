# With the fuzz preset these are libFuzzer programs. Otherwise they are only compiled, so that they
# cannot rot.
function(livingboard_fuzzer name)
  if(LIVINGBOARD_FUZZ)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name}_fuzzer OBJECT ${name}_fuzzer.cpp)
    target_compile_options(${name}_fuzzer PRIVATE -O0)
  endif()
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
endfunction()

livingboard_fuzzer(parsers livingboard::cli livingboard::pdn)
livingboard_fuzzer(room livingboard::world)
livingboard_fuzzer(saved_room livingboard::world)
