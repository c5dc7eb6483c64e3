# This script brings the catalogues named in CATALOGUES up to date with the code, with the program LUPDATE.
# It leaves out app/cli, since the command line stays in English.
file(GLOB folders LIST_DIRECTORIES true ${CMAKE_CURRENT_LIST_DIR}/../app/*)
list(FILTER folders EXCLUDE REGEX "/(cli|CMakeLists\\.txt)$")
execute_process(
    COMMAND ${LUPDATE} -tr-function-alias tr+=plural -no-obsolete -locations none -disable-heuristic similartext
            ${folders} -ts ${CATALOGUES}
    COMMAND_ERROR_IS_FATAL ANY)
