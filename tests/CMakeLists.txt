find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 48)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

movalab_add_layer(support LINKS movalab_bench Qt6::Test)
target_include_directories(movalab_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(movalab_support PRIVATE MOVALAB_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# movalab_add_tests(PROGRAM FOLDER LIBRARY [EXCEPT folder]) makes one program of all tests under FOLDER, since linking
# and Qt's headers cost more than most tests. Each file is one CTest entry, named by its path.
function(movalab_add_tests program folder library)
    cmake_parse_arguments(PARSE_ARGV 3 tests "" EXCEPT "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    if(tests_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "^${tests_EXCEPT}/")
    endif()
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE movalab_support ${library} movalab_options)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE name)
        add_test(NAME ${name} COMMAND ${program} ${suite})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        if(suite MATCHES "vectors")
            set_tests_properties(${name} PROPERTIES LABELS vectors)
        endif()
    endforeach()
endfunction()

movalab_add_tests(engine_tests engine movalab_bench)
# This file compiles 64-byte vectors as portable code. They never leave it, so GCC's note on their ABI is idle.
set_source_files_properties(engine/math/fast_paths.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
movalab_add_tests(readers_tests readers movalab_hall)
movalab_add_tests(app_tests app movalab_render EXCEPT app/gui)
movalab_add_tests(gui_tests app/gui movalab_gui)
# The window exports slides through the command line, which it looks for beside itself.
add_custom_command(TARGET gui_tests POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE:movalab-cli> $<TARGET_FILE_DIR:gui_tests>/movalab-cli)
add_dependencies(gui_tests movalab-cli)
target_link_libraries(gui_tests PRIVATE Qt6::PrintSupport)
# These tests compute little themselves, so optimising them would cost more time than it saves.
foreach(program app_tests gui_tests)
    target_compile_options(${program} PRIVATE -O0)
endforeach()

# movalab_forbid_include(LAYER HEADER) tests that the compiler cannot find HEADER on the include path of LAYER.
function(movalab_forbid_include layer header)
    add_test(NAME layers/${layer}_cannot_include_${header} COMMAND_EXPAND_LISTS
        COMMAND ${CMAKE_CXX_COMPILER} "-I$<JOIN:$<TARGET_PROPERTY:movalab_${layer},INCLUDE_DIRECTORIES>,;-I>"
                -std=c++20 -M -x c++ -include ${header} /dev/null)
    set_tests_properties(layers/${layer}_cannot_include_${header} PROPERTIES ENVIRONMENT LC_ALL=C
        PASS_REGULAR_EXPRESSION "${header}(: No such file|' file not found)")
endfunction()

movalab_forbid_include(base math/observer.h)
movalab_forbid_include(chaum mova/public_key.h)
movalab_forbid_include(ordinary mova/public_key.h)
movalab_forbid_include(bench QString)
movalab_forbid_include(storage bench/runner.h)
movalab_forbid_include(teaching QWidget)
movalab_forbid_include(hall QWidget)
movalab_forbid_include(cli gui/widgets/notice.h)

add_dependencies(app_tests movalab-cli)
target_compile_definitions(app_tests PRIVATE MOVALAB_CLI="$<TARGET_FILE:movalab-cli>")

# The Python lab. The system's Python comes first, since that is where installer/bootstrap puts Jupyter.
if(NOT CMAKE_CROSSCOMPILING)
    find_program(MOVALAB_PYTHON python3 HINTS /usr/bin DOC "The Python that runs the tests of the Python lab")
    file(GLOB python_tests CONFIGURE_DEPENDS python/*_test.py)
    foreach(source IN LISTS python_tests)
        cmake_path(GET source STEM suite)
        add_test(NAME python/${suite} COMMAND ${MOVALAB_PYTHON} -B -m unittest ${suite}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
        set_tests_properties(python/${suite} PROPERTIES ENVIRONMENT "MOVALAB_CLI=$<TARGET_FILE:movalab-cli>")
    endforeach()
    set_tests_properties(python/vectors_test PROPERTIES LABELS vectors)
endif()

add_test(NAME translations/catalogues_test COMMAND ${MOVALAB_PYTHON} -B -m unittest catalogues_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/translations)
set_tests_properties(translations/catalogues_test
    PROPERTIES ENVIRONMENT "MOVALAB_LUPDATE=${MOVALAB_lupdate};MOVALAB_CMAKE=${CMAKE_COMMAND}")

# The verifier of the lecture hall's page. The tests that drive the whole page in a browser are among the C++ ones.
if(NOT CMAKE_CROSSCOMPILING)
    file(GLOB web_tests CONFIGURE_DEPENDS web/*_test.js)
    foreach(source IN LISTS web_tests)
        cmake_path(GET source STEM suite)
        add_test(NAME web/${suite} COMMAND node --test ${source})
    endforeach()
    set_tests_properties(web/vectors_test PROPERTIES LABELS vectors)
endif()

# Only Clang has libFuzzer. With any other compiler the entry points are compiled, and so linted, but not linked.
add_library(fuzz_entry OBJECT fuzz/fuzz_reader.cpp)
target_link_libraries(fuzz_entry PUBLIC movalab_support movalab_hall PRIVATE movalab_options)
if(MOVALAB_FUZZ)
    add_executable(fuzz_reader readers/readers.cpp readers/web_requests.cpp)
    target_link_libraries(fuzz_reader PRIVATE fuzz_entry movalab_options)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
endif()

# A benchmark against Crypto++ and PARI, where they are installed. PARI's macros must stay out of the other files.
find_library(cryptopp_LIBRARY cryptopp)
find_library(pari_LIBRARY pari)
if(cryptopp_LIBRARY AND pari_LIBRARY)
    add_executable(peers peers/main.cpp peers/cryptopp_peer.cpp peers/pari_peer.cpp)
    set_target_properties(peers PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
    target_include_directories(peers PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(peers PRIVATE movalab_bench movalab_options ${cryptopp_LIBRARY} ${pari_LIBRARY})
endif()

# A benchmark of how fast the walkthrough draws a step.
add_executable(stage_drawing benchmarks/stage_drawing.cpp)
target_link_libraries(stage_drawing PRIVATE movalab_support movalab_gui movalab_options)

# Benchmarks of the server, the lecture hall, the homework and the window. They ask Linux for a process's memory, so they are for it alone.
if(LINUX)
    add_executable(crowd benchmarks/crowd.cpp)
    target_link_libraries(crowd PRIVATE movalab_support movalab_net movalab_options)
    target_compile_definitions(crowd PRIVATE MOVALAB_CLI="$<TARGET_FILE:movalab-cli>")
    add_dependencies(crowd movalab-cli)
    add_executable(homework_class benchmarks/homework_class.cpp)
    target_link_libraries(homework_class PRIVATE movalab_support movalab_storage movalab_options)
    target_compile_definitions(homework_class PRIVATE MOVALAB_CLI="$<TARGET_FILE:movalab-cli>")
    add_dependencies(homework_class movalab-cli)
    add_executable(lecture_hall benchmarks/lecture_hall.cpp app/gui/user.cpp)
    target_link_libraries(lecture_hall PRIVATE movalab_support movalab_gui movalab_options)
    add_executable(window_memory benchmarks/window_memory.cpp)
    target_link_libraries(window_memory PRIVATE movalab_support movalab_gui movalab_options)
endif()
