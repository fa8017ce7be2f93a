cmake_minimum_required(VERSION 3.22)
project(Wordring VERSION 1.0.0 DESCRIPTION "Two word games for the desktop" LANGUAGES CXX)

option(WORDRING_WERROR "Treat compiler warnings as errors" OFF)
option(WORDRING_UNITY "Compile several files together" ON)
option(WORDRING_PRECOMPILE "Parse Qt's headers once, which hides missing includes and needs the Dev build type" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# No layer has to wait for the ones below it to be compiled.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

include(GNUInstallDirs)
include(CTest)
find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
# Debian's CMake package for libzip fails unless its command-line tools are installed too.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(BEAST_INCLUDE_DIR boost/beast/http/parser.hpp REQUIRED)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools PrintSupport Sql WebSockets Widgets)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

# The build tree has the shape of an installation, so the programs find their data the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
file(RELATIVE_PATH WORDRING_DATA_FROM_BIN "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wordring")
get_filename_component(WORDRING_DATA_DIR "${PROJECT_BINARY_DIR}/bin/${WORDRING_DATA_FROM_BIN}" ABSOLUTE)
file(MAKE_DIRECTORY "${WORDRING_DATA_DIR}")

include(src/targets.cmake)
add_subdirectory(src)
add_subdirectory(translations)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
