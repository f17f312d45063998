# The tests, as built for Wine. tests/CMakeLists.txt includes this.

# They would otherwise take longer to optimise than to run.
add_compile_options(-O0 -Wa,-mbig-obj)

# It runs poppler, a Linux program. tests/windows/under_wine.sh gives it PDFs from outside Wine.
set(tests_left_out tst_pdf_readers)
