install(TARGETS movalab movalab-cli RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/movalab)
install(FILES ../README.md ../LICENSE DESTINATION ${doc_folder})
install(FILES font-licences.txt DESTINATION ${doc_folder}/licences RENAME fonts.txt)
install(DIRECTORY ../docs DESTINATION ${doc_folder} PATTERN remake EXCLUDE)

# The Python lab looks for the word list and the example key in its own folder.
file(GLOB python_lab CONFIGURE_DEPENDS ../resources/python/*.py ../resources/python/*.ipynb ../resources/python/*.md)
install(FILES ${python_lab} ../resources/words.txt ../resources/example-key.smova
    DESTINATION ${CMAKE_INSTALL_DATADIR}/movalab/python-lab)

if(NOT WIN32)
    add_subdirectory(linux)
endif()
