# Fills in the manual page with what the program says of its own commands.
execute_process(COMMAND ${PROGRAM} --manual OUTPUT_VARIABLE COMMANDS OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/mesquite.6.in mesquite.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT mesquite.6.gz PATHS mesquite.6 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
