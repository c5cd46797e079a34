# Builds data/, examples/ and the page into the program; src/base/embedded.h reads them.
file(GLOB_RECURSE embedded_inputs CONFIGURE_DEPENDS data/* examples/*)

if(MUSTER_PAGE)
  set(web ${PROJECT_SOURCE_DIR}/web)
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/src/* web/public/*)
  add_custom_command(
    OUTPUT ${web}/node_modules/.package-lock.json
    COMMAND npm ci --no-audit --no-fund
    DEPENDS ${web}/package-lock.json
    WORKING_DIRECTORY ${web})
  add_custom_command(
    OUTPUT ${PROJECT_BINARY_DIR}/page/index.html
    COMMAND npx vite build --logLevel warn --emptyOutDir --outDir ${PROJECT_BINARY_DIR}/page
    DEPENDS ${page_sources} ${web}/index.html ${web}/vite.config.ts ${web}/node_modules/.package-lock.json
    WORKING_DIRECTORY ${web})
  list(APPEND embedded_inputs ${PROJECT_BINARY_DIR}/page/index.html)
endif()

add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBINARY=${PROJECT_BINARY_DIR} -P
          ${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake
  DEPENDS ${embedded_inputs} ${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake)
add_library(muster_embedded STATIC ${PROJECT_BINARY_DIR}/embedded_files.cpp)
set_target_properties(muster_embedded PROPERTIES UNITY_BUILD OFF)
