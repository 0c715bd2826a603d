# Run as a script. Writes OUTPUT: page.html with its styles, views and scripts, and CORE, put in.
cmake_minimum_required(VERSION 3.21)

# Sets `name` to the text of the files that match the patterns, which are relative to this folder.
function(gather name)
  set(all "")
  foreach(pattern IN LISTS ARGN)
    file(GLOB files ${CMAKE_CURRENT_LIST_DIR}/${pattern})
    foreach(file IN LISTS files)
      file(READ ${file} text)
      string(APPEND all "${text}")
    endforeach()
  endforeach()
  set(${name} "${all}" PARENT_SCOPE)
endfunction()

file(READ ${CORE} core)
gather(style ../src/render/board.css ../src/render/replay.css page.css views/*.css)
gather(views icons.html views/*.html)
gather(viewer ../src/render/replay.js)
gather(worker worker.js)
gather(script parts/*.js views/*.js main.js)

# One file cannot hold modules that import each other, so they become one module. Their top-level
# names must therefore differ, and only main.js may use another's as it loads.
string(REGEX REPLACE "\nimport [^;]+;" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")

configure_file(${CMAKE_CURRENT_LIST_DIR}/page.html ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
