add_library(movalab_options INTERFACE)
target_compile_options(movalab_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor -Woverloaded-virtual
    $<$<BOOL:${MOVALAB_WERROR}>:-Werror>)
target_compile_definitions(movalab_options INTERFACE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes every lookup in a table by a temporary id for a reference to that id.
    target_compile_options(movalab_options INTERFACE -Wno-dangling-reference)
endif()
if(MINGW)
    # GCC spills AVX vectors to a stack that Windows aligns to only 16 bytes.
    target_compile_options(movalab_options INTERFACE -Wa,-muse-unaligned-vector-move)
endif()

# movalab_add_layer(FOLDER LINKS target...) makes the library movalab_FOLDER from every source under FOLDER.
# A new file needs no line here.
#
# A library sees only its own headers and those of what it links. To that end its include path is not the source tree,
# but a folder that holds nothing but a link to FOLDER. An include in the wrong direction then fails to compile.
function(movalab_add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" LINKS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(movalab_${folder} STATIC ${sources})

    set(include_root ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
    file(MAKE_DIRECTORY ${include_root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${include_root}/${folder} SYMBOLIC)
    target_include_directories(movalab_${folder} PUBLIC ${include_root})
    target_link_libraries(movalab_${folder} PUBLIC ${layer_LINKS} PRIVATE movalab_options)
endfunction()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to. This is that header's include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
