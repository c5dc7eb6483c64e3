# CMAKE_SYSROOT must name the folder that installer/arm64/sysroot fills.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})

include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/CrossBuild.cmake)
