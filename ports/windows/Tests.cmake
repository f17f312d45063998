# The tests, as built for Wine. tests/CMakeLists.txt includes this.

# Fifty static programs would otherwise take longer to optimise and link than to run.
find_program(LLD ld.lld REQUIRED)
file(REAL_PATH ${LLD} lld)
cmake_path(GET lld PARENT_PATH lld_folder)
add_compile_options(-O0 -Wa,-mbig-obj)
add_link_options(-B${lld_folder} -fuse-ld=lld -s LINKER:--stack,8388608)

# It runs poppler, a Linux program. tests/windows/under_wine.sh gives it PDFs from outside Wine.
set(tests_left_out tst_pdf_readers)
