# Builds the web client, and makes its files into the library livingboard::pages.
# Needs Node, and the packages that `npm ci` installs.
find_program(NODE_PROGRAM node REQUIRED)
find_program(NPM_PROGRAM npm REQUIRED)

set(web ${PROJECT_SOURCE_DIR}/web-client)
set(pages_folder ${PROJECT_BINARY_DIR}/pages)
set(pages_source ${PROJECT_BINARY_DIR}/built_in_pages.cpp)

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/*)
# The command below writes these, so it must not depend on them.
list(FILTER web_sources EXCLUDE REGEX "/src/generated/")

if(LIVINGBOARD_ONE_PAGE)
  set(add_one_page COMMAND ${CMAKE_COMMAND} -E copy ${LIVINGBOARD_ONE_PAGE} ${pages_folder})
endif()

add_custom_command(
  OUTPUT ${pages_source}
  COMMAND ${NPM_PROGRAM} run --silent --no-update-notifier types
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${pages_folder}
  COMMAND ${NODE_PROGRAM} ${web}/build.mjs ${pages_folder}
  ${add_one_page}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${pages_folder} -DOUTPUT=${pages_source}
          -P ${CMAKE_CURRENT_LIST_DIR}/EmbedPages.cmake
  DEPENDS ${web_sources} ${LIVINGBOARD_ONE_PAGE} ${CMAKE_CURRENT_LIST_DIR}/EmbedPages.cmake
          ${PROJECT_SOURCE_DIR}/protocol/schema.json ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the pages"
  VERBATIM)

livingboard_module(pages SOURCES ${pages_source})
target_compile_options(livingboard_pages PRIVATE -Wno-overlength-strings)
