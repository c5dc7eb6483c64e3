# CPack runs this on the staged files, to give them the shape that Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE now COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${share}/doc/movalab/changelog
    "movalab (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}")

# The libraries come in Debian's own packages, so none is listed here.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../write-licences ${share}/doc/movalab/licences
    INPUT_FILE /dev/null COMMAND_ERROR_IS_FATAL ANY)

file(GLOB texts ${share}/man/man1/*.1 ${share}/doc/movalab/changelog)
execute_process(COMMAND gzip --best --no-name ${texts} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod --recursive u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
