# Most of the time that a file takes goes on templates that its neighbours need too, so each folder is compiled as one
# unit. The names that its files keep private must therefore differ.
set(MESQUITE_APART "^$" CACHE STRING "Files whose paths match this are compiled one by one, for quick rebuilds")

# Such a file would pour names into its neighbours, or includes itself once for each instruction set.
set(needs_own_unit "^(using (enum|namespace) |using [A-Za-z]+ = [A-Za-z:]+;|#define )")

function(mesquite_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes each included source for a header.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    file(STRINGS ${source} reasons REGEX "${needs_own_unit}")
    list(FILTER reasons EXCLUDE REGEX "_literals")
    if(NOT reasons AND NOT path MATCHES "${MESQUITE_APART}")
      cmake_path(GET path PARENT_PATH folder)
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
