cmake_minimum_required(VERSION 3.16)
project(host C)

find_package(warprep 1.99 QUIET)
if(warprep_FOUND)
  message(FATAL_ERROR "A release that is too old was accepted.")
endif()

find_package(warprep 1.1 REQUIRED)
add_executable(host-shared host.c)
target_link_libraries(host-shared PRIVATE warprep::warprep)

find_package(PkgConfig REQUIRED)
pkg_check_modules(WARPREP REQUIRED warprep>=1.0)
add_executable(host-static host.c)
target_include_directories(host-static PRIVATE ${WARPREP_STATIC_INCLUDE_DIRS})
target_link_libraries(host-static PRIVATE -static ${WARPREP_STATIC_LDFLAGS})
