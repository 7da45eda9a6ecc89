# Most of the time that a file takes goes on templates that its neighbours need too, so each folder is compiled as one
# unit. The names that its files keep private must therefore differ.
set(MESQUITE_APART "^$" CACHE STRING "Files whose paths match this are compiled one by one, for quick rebuilds")

# Such a file would pour names into its neighbours, or includes itself once for each instruction set.
set(needs_own_unit "^(using (enum|namespace) |using [A-Za-z]+ = [A-Za-z:]+;|#define )")

# CMake's own unity build writes absolute paths into its units, which keeps ccache from serving a second checkout.
# Folders named after the target join its own unit, so that calls between them can be inlined.
function(mesquite_compile_together target)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE joined)
  # GCC takes each included source for a header.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    file(STRINGS ${source} reasons REGEX "${needs_own_unit}")
    list(FILTER reasons EXCLUDE REGEX "_literals")
    if(NOT reasons AND NOT path MATCHES "${MESQUITE_APART}")
      cmake_path(GET path PARENT_PATH folder)
      if(${PROJECT_SOURCE_DIR}/${folder} IN_LIST joined)
        cmake_path(GET folder PARENT_PATH folder)
      endif()
      string(MAKE_C_IDENTIFIER ${folder} unit)
      list(APPEND units ${unit})
      string(APPEND text_of_${unit} "#include \"${path}\"\n")
      set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
  endforeach()

  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${unit}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text_of_${unit}}")
    set_source_files_properties(${file} PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
    target_sources(${target} PRIVATE ${file})
  endforeach()
endfunction()
