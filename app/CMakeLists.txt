set(CMAKE_AUTOMOC ON)
include(../cmake/Translations.cmake)
# Qt's headers are most of what a file costs the compiler and clang-tidy, so many files share one reading of them.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 48)
# Optimising would triple the time of the sanitizers' build, and only the engine's speed matters there.
add_compile_options($<$<CONFIG:Debug>:-O0>)

movalab_add_layer(common LINKS movalab_registry Qt6::Core Qt6::Concurrent)
target_compile_definitions(movalab_common PUBLIC MOVALAB_VERSION="${PROJECT_VERSION}")
movalab_add_translations(movalab_common)

movalab_add_layer(storage LINKS movalab_common)
target_link_libraries(movalab_storage PRIVATE CSV::CSV)
qt_add_resources(movalab_storage data PREFIX / BASE ../resources
    FILES ../resources/words.txt ../resources/example-key.smova)

movalab_add_layer(net LINKS movalab_storage Qt6::Network)
target_link_libraries(movalab_net PRIVATE Beast::Beast)
# On Windows, Boost includes the system's headers, whose macros must stay out of the other files.
set_source_files_properties(net/web/http_format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

movalab_add_layer(workflow LINKS movalab_net movalab_bench)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" compiler_flags)
target_compile_definitions(movalab_workflow PRIVATE
    "MOVALAB_COMPILER=R\"(${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION})\""
    "MOVALAB_COMPILER_FLAGS=R\"(${compiler_flags})\"")

movalab_add_layer(text LINKS movalab_workflow)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ../docs/user/*.md)
qt_add_resources(movalab_text manual PREFIX / BASE .. FILES ${manual})

movalab_add_layer(teaching LINKS movalab_text)
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ../resources/lessons/*.md ../resources/lessons/*.png)
qt_add_resources(movalab_teaching lessons PREFIX / BASE ../resources FILES ${lessons})
file(GLOB python_lab CONFIGURE_DEPENDS ../resources/python/*.py ../resources/python/*.ipynb ../resources/python/*.md)
qt_add_resources(movalab_teaching python_lab PREFIX / BASE ../resources FILES ${python_lab})

movalab_add_layer(hall LINKS movalab_teaching)
target_link_libraries(movalab_hall PRIVATE Qt6::Gui) # to read Markdown
file(GLOB_RECURSE web_page CONFIGURE_DEPENDS ../resources/web/*.html ../resources/web/*.css ../resources/web/*.js)
qt_add_resources(movalab_hall web_page PREFIX / BASE ../resources FILES ${web_page} ../resources/movalab.svg)

movalab_add_layer(render LINKS movalab_hall Qt6::Widgets)
target_link_libraries(movalab_render PRIVATE QrCode::QrCode)
movalab_add_font(movalab_render text Inter-Regular.otf Inter-Bold.otf)
movalab_add_font(movalab_render math STIXGeneral-Regular.otf STIXGeneral-Italic.otf STIXGeneral-Bold.otf)
movalab_add_font(movalab_render icons MaterialIcons-Regular.ttf)
if(Qt6Svg_FOUND)
    target_link_libraries(movalab_render PRIVATE Qt6::Svg)
    target_compile_definitions(movalab_render PUBLIC MOVALAB_HAS_SVG)
endif()

movalab_add_layer(gui LINKS movalab_render)
target_link_libraries(movalab_gui PRIVATE Qt6::PrintSupport)
qt_add_resources(movalab_gui icons PREFIX / BASE ../resources FILES ../resources/movalab.png ../resources/tick.png)
file(GLOB_RECURSE manual_pictures CONFIGURE_DEPENDS ../docs/user/images/*.png)
qt_add_resources(movalab_gui manual_pictures PREFIX / BASE .. FILES ${manual_pictures})
add_executable(movalab WIN32 gui/main.cpp)
target_link_libraries(movalab PRIVATE movalab_gui movalab_options)
if(WIN32)
    enable_language(RC)
    target_sources(movalab PRIVATE ../resources/movalab.rc)
endif()

# A lesson's slides show the window's own panels. The link is private, so the command line sees none of their headers.
movalab_add_layer(slides LINKS movalab_render)
target_link_libraries(movalab_slides PRIVATE movalab_gui)

movalab_add_layer(cli LINKS movalab_slides)
add_executable(movalab-cli cli/main.cpp)
add_dependencies(movalab movalab-cli) # the window exports slides through it
target_link_libraries(movalab-cli PRIVATE movalab_cli movalab_options)
