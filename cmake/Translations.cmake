# The tools run on the building machine. In a cross-build they are those of QT_HOST_PATH.
set(qt_prefixes ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX})
foreach(tool lupdate lrelease)
    find_program(MOVALAB_${tool} ${tool} HINTS ${qt_prefixes} PATH_SUFFIXES lib/qt6/bin lib64/qt6/bin bin
        REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endforeach()

# movalab_add_translations(TARGET) builds every catalogue of resources/translations into TARGET, each with Qt's own
# catalogue for the same language. It also makes the two targets that Qt projects usually have.
function(movalab_add_translations target)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/movalab_*.ts)
    foreach(catalogue IN LISTS catalogues)
        cmake_path(GET catalogue STEM name)
        string(REPLACE movalab_ qtbase_ qt_name ${name})
        find_file(MOVALAB_${qt_name} ${qt_name}.qm HINTS ${qt_prefixes} PATH_SUFFIXES share/qt6/translations translations
            REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
        set(outputs ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm ${CMAKE_CURRENT_BINARY_DIR}/${qt_name}.qm)
        add_custom_command(OUTPUT ${outputs} DEPENDS ${catalogue}
            COMMAND ${MOVALAB_lrelease} -silent -nounfinished ${catalogue} -qm ${name}.qm
            COMMAND ${CMAKE_COMMAND} -E copy ${MOVALAB_${qt_name}} ${qt_name}.qm VERBATIM)
        list(APPEND compiled ${outputs})
    endforeach()
    add_custom_target(release_translations DEPENDS ${compiled})
    add_dependencies(${target} release_translations)
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

    add_custom_target(update_translations
        COMMAND ${CMAKE_COMMAND} -DLUPDATE=${MOVALAB_lupdate} "-DCATALOGUES=${catalogues}"
                -P ${PROJECT_SOURCE_DIR}/cmake/UpdateCatalogues.cmake VERBATIM)
endfunction()
