# The two C libraries that bring no CMake build of their own, and zlib, whose build insists on a
# shared library. Each -D<NAME>_SOURCE is a folder of sources.
cmake_minimum_required(VERSION 3.25)
project(Libraries LANGUAGES C)

function(static_library name folder headers)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    list(TRANSFORM headers PREPEND ${folder}/)
    add_library(${name} STATIC ${ARGN})
    install(TARGETS ${name})
    install(FILES ${headers} TYPE INCLUDE)
endfunction()

static_library(csv ${CSV_SOURCE} csv.h libcsv.c)
static_library(gif ${GIF_SOURCE} gif_lib.h
    dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
static_library(z ${ZLIB_SOURCE} "zlib.h;zconf.h"
    adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
