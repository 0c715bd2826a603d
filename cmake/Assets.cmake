# The files that the program carries inside it. Sets `embedded_assets` to their source file.

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*)
list(FILTER assets EXCLUDE REGEX "([.][ch]pp|CMakeLists[.]txt)$")
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/judge/*.cpp)
list(APPEND assets ${programs})

function(flatten name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
  set(output ${PROJECT_BINARY_DIR}/flat/${name}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Flatten.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${output} -P ${script})
  set(assets ${assets} ${output} PARENT_SCOPE)
endfunction()

set(text include/evade/source.hpp src/text/stdin_source.hpp src/text/cursor.hpp)
set(chase_reader include/evade/chase/formula.hpp src/chase/read/reader.hpp)
set(umbrella_reader include/evade/umbrella/types.hpp src/umbrella/bit_grid.hpp
                    src/umbrella/rules.hpp src/umbrella/board.hpp src/umbrella/read/reader.hpp)
flatten(chase ${text} ${chase_reader} judge/chase.cpp)
flatten(umbrella ${text} ${umbrella_reader} src/umbrella/solve/small_level.hpp
        src/umbrella/read/small_reader.hpp judge/umbrella.cpp)
foreach(game chase umbrella)
  flatten(${game}_validator ${text} src/text/phrase.hpp src/package/validator.hpp ${${game}_reader}
          src/${game}/read/complaints.hpp judge/${game}_validator.cpp)
endforeach()

set(embedded_assets ${PROJECT_BINARY_DIR}/embedded_assets.cpp)
set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_custom_command(OUTPUT ${embedded_assets} DEPENDS ${assets} ${script} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DOUTPUT=${embedded_assets} -P ${script})
