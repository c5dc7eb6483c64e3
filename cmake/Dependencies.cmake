find_package(Threads REQUIRED)
if(MINGW)
    set(OPENSSL_USE_STATIC_LIBS ON)
endif()
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
if(NOT MOVALAB_ENGINE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets PrintSupport)
    find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Svg) # for SVG export alone
endif()

# NTL, GMP, libcsv and the QR code generator ship no CMake package.
function(movalab_import_library target header library)
    find_path(${library}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${library}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE_DIR})
endfunction()

movalab_import_library(GMP::GMP gmp.h gmp)
movalab_import_library(NTL::NTL NTL/ZZ.h ntl)
target_link_libraries(NTL::NTL INTERFACE GMP::GMP Threads::Threads)
# libsodium serves only as a peer in the timings, so the program builds without it.
find_library(sodium_LIBRARY sodium)
find_path(sodium_INCLUDE_DIR sodium.h)
if(sodium_LIBRARY AND sodium_INCLUDE_DIR)
    movalab_import_library(Sodium::Sodium sodium.h sodium)
endif()
if(NOT MOVALAB_ENGINE_ONLY)
    movalab_import_library(CSV::CSV csv.h csv)
    movalab_import_library(QrCode::QrCode qrcodegen/qrcodegen.hpp qrcodegencpp)
    # Of Boost, only the headers of Beast's HTTP parser are used.
    find_path(beast_INCLUDE_DIR boost/beast/http/parser.hpp REQUIRED)
    add_library(Beast::Beast INTERFACE IMPORTED)
    target_include_directories(Beast::Beast INTERFACE ${beast_INCLUDE_DIR})
    target_link_libraries(Beast::Beast INTERFACE $<$<PLATFORM_ID:Windows>:ws2_32>)
endif()
