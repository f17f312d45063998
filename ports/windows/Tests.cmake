# The tests, as built for Wine. tests/CMakeLists.txt includes this.

# Fifty static programs would otherwise take longer to optimise and link than to run.
# Debian's MinGW overlooks -fuse-ld, so lld is named in a specs file.
set(specs ${CMAKE_CURRENT_BINARY_DIR}/lld.specs)
file(CONFIGURE OUTPUT ${specs} CONTENT "*linker:\nld.lld\n")
add_compile_options(-O0 -Wa,-mbig-obj)
add_link_options(-specs=${specs} -fno-use-linker-plugin -s LINKER:--stack,8388608)

# It runs poppler, a Linux program. tests/windows/under_wine.sh gives it PDFs from outside Wine.
set(tests_left_out tst_pdf_readers)
