include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
mesquite_library(PRIVATE base catalog formats game host render_software PkgConfig::xxhash TESTS_USE catalog host)
target_include_directories(library PUBLIC ${PROJECT_SOURCE_DIR}/include)

# libmesquite.so holds all of the engine that it needs, so its users need none of the engine's headers or packages.
add_library(shared_library SHARED ${PROJECT_BINARY_DIR}/empty.cpp)
add_library(mesquite::mesquite ALIAS shared_library)
target_link_libraries(shared_library PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,library>)
target_link_options(shared_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_compile_features(shared_library INTERFACE cxx_std_20)
file(GLOB public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/mesquite/*.hpp)
target_sources(shared_library PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${public_headers})
set_target_properties(shared_library PROPERTIES OUTPUT_NAME mesquite EXPORT_NAME mesquite SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mesquite)
write_basic_package_version_file(mesquite-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS shared_library EXPORT mesquite LIBRARY COMPONENT library FILE_SET HEADERS COMPONENT library)
install(EXPORT mesquite NAMESPACE mesquite:: FILE mesquite-config.cmake DESTINATION ${package_folder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mesquite-config-version.cmake DESTINATION ${package_folder} COMPONENT library)
