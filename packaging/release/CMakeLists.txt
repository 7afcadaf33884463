# Makes the program into one file that needs nothing beside it.
target_link_options(livingboard PRIVATE -static -s -Wl,--gc-sections)

if(WIN32)
  enable_language(RC)
  set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/windows.manifest)
  configure_file(windows.rc.in windows.rc @ONLY)
  add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/windows.rc)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/windows.rc PROPERTIES
    OBJECT_DEPENDS "${manifest};${LIVINGBOARD_SOURCES}/livingboard.ico")
  target_link_libraries(livingboard PRIVATE resources)
endif()
