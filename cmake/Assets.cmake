# The files that the program carries inside it. Sets `embedded_assets` to their source file.

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*)
list(FILTER assets EXCLUDE REGEX "([.][ch]pp|CMakeLists[.]txt)$")
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/judge/*.cpp)
list(APPEND assets ${programs})

set(embedded_assets ${PROJECT_BINARY_DIR}/embedded_assets.cpp)
set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_custom_command(OUTPUT ${embedded_assets} DEPENDS ${assets} ${script} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DOUTPUT=${embedded_assets} -P ${script})
