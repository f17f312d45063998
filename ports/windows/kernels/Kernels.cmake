# Windows has no loader that picks a library by processor, so the program holds both builds of the
# kernels, and dispatch.cpp passes each call on. core/kernels/CMakeLists.txt includes this.

set(units ${sources})
list(FILTER units INCLUDE REGEX "\\.cpp$")
list(TRANSFORM units REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${units})
configure_file(${CMAKE_CURRENT_LIST_DIR}/build.cpp.in build.cpp @ONLY)

# Each build is one file, in which -fwhole-program makes all but its KernelSet private. Otherwise the
# linker would keep one copy of each inline function of Eigen and the standard library for both.
kernel_build(plain_kernels OBJECT ${CMAKE_CURRENT_BINARY_DIR}/build.cpp
    -fwhole-program -DKERNEL_SET=plainKernels)
# GCC spills 32-byte vectors as if Windows' stack were aligned for them.
kernel_build(avx2_kernels OBJECT ${CMAKE_CURRENT_BINARY_DIR}/build.cpp
    -fwhole-program -DKERNEL_SET=avx2Kernels -march=x86-64-v3 -Wa,-muse-unaligned-vector-move)

add_library(attention_kernels STATIC ${CMAKE_CURRENT_LIST_DIR}/dispatch.cpp
    $<TARGET_OBJECTS:plain_kernels> $<TARGET_OBJECTS:avx2_kernels>)
target_include_directories(attention_kernels PUBLIC ${PROJECT_SOURCE_DIR})
