# The threaded code under ThreadSanitizer. Qt is not instrumented, so the sanitizer misses Qt's own
# locking, and would take what Qt allocates and copies for races. It is therefore told to ignore the
# C library's accesses, and the two files here give back what our code needs. Nothing is suppressed.
add_library(watched_copies OBJECT EXCLUDE_FROM_ALL watched_copies.cpp)
set_target_properties(watched_copies PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_options(watched_copies INTERFACE LINKER:--wrap=memcpy,--wrap=memmove,--wrap=memset
    LINKER:--wrap=__tsan_memcpy,--wrap=__tsan_memmove,--wrap=__tsan_memset)

add_library(qt_queues OBJECT EXCLUDE_FROM_ALL qt_queues.cpp)
target_link_libraries(qt_queues PRIVATE Qt6::Core)
target_link_options(qt_queues INTERFACE LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)

add_executable(planted_races EXCLUDE_FROM_ALL planted_races.cpp)
target_link_libraries(planted_races PRIVATE attention_core)

if(NOT ATTENTION_SANITIZERS STREQUAL "thread")
    return() # The targets above are then there to be linted.
endif()

target_link_libraries(attention_kernels PRIVATE watched_copies)
add_custom_target(thread_tests)

# thread_test(PROGRAM [ARGUMENT]) adds the test threads_PROGRAM[_ARGUMENT], and sets `name` to it.
macro(thread_test program)
    string(JOIN _ name threads ${program} ${ARGN})
    target_link_libraries(${program} PRIVATE watched_copies qt_queues)
    add_dependencies(thread_tests ${program})
    add_test(NAME ${name} COMMAND ${program} ${ARGN}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/data)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;TSAN_OPTIONS=ignore_noninstrumented_modules=1")
endmacro()

thread_test(tst_parallel)
thread_test(tst_attention agreesAcrossChunks)
thread_test(tst_model)
if(TARGET tst_jobs)
    thread_test(tst_jobs)
endif()

thread_test(planted_races none)
foreach(race chunks copies kernels pool reply)
    thread_test(planted_races ${race})
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "ThreadSanitizer: data race"
        SKIP_REGULAR_EXPRESSION "One core")
endforeach()
