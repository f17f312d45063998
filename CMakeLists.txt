cmake_minimum_required(VERSION 3.25)
project(AttentionTable VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Teach transformer attention with live, exact, explained numbers")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)

if(CMAKE_CROSSCOMPILING) # A static Qt needs its plugins linked in, which Debian's patches turn off.
    set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg)
if(NOT EMSCRIPTEN)
    find_package(Qt6 REQUIRED COMPONENTS Network PrintSupport)
endif()
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
# Until the import dialog has a word for Axis::Hidden.
set_source_files_properties(ui/import/import_dialog.cpp DIRECTORY ui
    PROPERTIES COMPILE_OPTIONS -Wno-error=switch)
if(EMSCRIPTEN)
    include(ports/web/Web.cmake)
    return()
endif()
add_subdirectory(app)
if(WIN32)
    include(ports/windows/Windows.cmake)
else()
    include(cmake/Package.cmake)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
